/** Runs the open-set measure, in good and bad conditions, and judges it against its targets. */
import { DEFAULT_STRICTNESS } from '../../src/lib/engines/recognition/thresholds';
import type { Condition } from '../harness/conditions';
import { openReaders } from '../harness/readers';
import { judge, percent } from '../harness/report';
import { withHarnessPage } from '../harness/with-page';
import { inTwoFolds, type RegionsFor } from './folds';
import { measureMargins } from './margins';
import { measureOpenSet, PHOTOS_TO_ADD, type Figures } from './open-set';
import type { Photo } from './photo';
import type { PhotoSet } from './photo-set';
import { readPhotos, readSpoiled } from './read-photos';

type Range = readonly [least: number, most: number];

/** The share that must be named rightly. */
const RIGHT_SHARE: Range = [0.965, 1];
const RIGHT_SHARE_IN: Record<Condition, Range> = {
  '80 px wide': [0.93, 1],
  '56 px wide': [0.87, 1],
  '40 px wide': [0.6, 1],
  'dim and noisy': [0.85, 1],
  'back-lit': [0.88, 1],
  'motion blur': [0.7, 1],
  '25° tilt': [0.94, 1],
  // A covered face is never to be named.
  'lower face covered': [0, 0],
};

export const CONDITION_NAMES = Object.keys(RIGHT_SHARE_IN) as Condition[];

function judgeRow(
  row: string,
  photos: Photo[],
  [least, most]: Range,
  regionsFor: RegionsFor,
): Figures {
  const figures = measureOpenSet(photos, DEFAULT_STRICTNESS, regionsFor);
  const { rightShare, wrongNames, unknownNamed, unknownTrials, unknownCouldBe } = figures;
  const found = photos.filter(({ face }) => face).length / photos.length;
  judge(
    [
      row.padEnd(18),
      `found ${percent(found)}`,
      `named rightly ${percent(rightShare)} (${most > 0 ? `at least ${percent(least)}` : 'none'})`,
      `wrongly ${wrongNames} (none)`,
      `unknown named ${unknownNamed} of ${unknownTrials} (at most 1)`,
      `"Could be" ${unknownCouldBe}`,
    ].join('  '),
    rightShare >= least && rightShare <= most && wrongNames === 0 && unknownNamed <= 1,
  );
  return figures;
}

function judgeStrictness(photos: Photo[], regionsFor: RegionsFor): void {
  const [careful, balanced, relaxed] = [
    measureOpenSet(photos, 'careful', regionsFor),
    measureOpenSet(photos, 'balanced', regionsFor),
    measureOpenSet(photos, 'relaxed', regionsFor),
  ];
  console.table({ careful, balanced, relaxed });
  judge(
    `${relaxed.unknownNamed} unknown trials named when Relaxed (at most 1 in 1,000)`,
    relaxed.unknownNamed <= relaxed.unknownTrials / 1000,
  );
  judge(
    `${percent(balanced.unknownCouldBe / balanced.unknownTrials)} of unknown trials get "Could be" (at most 1%)`,
    balanced.unknownCouldBe <= balanced.unknownTrials / 100,
  );
}

export function judgeOpenSet(
  { folder, files, checksum }: PhotoSet,
  wanted: Condition[],
): Promise<object> {
  return withHarnessPage({ photos: folder }, async (page) => {
    const each = await openReaders(page);
    console.log(`Reading ${files.length} photos. Each row takes some minutes.`);
    const photos = await readPhotos(each, files, PHOTOS_TO_ADD);
    const inFolds = inTwoFolds([{ checksum, photos }]);
    console.table(measureMargins(photos));
    judgeStrictness(photos, inFolds);
    const figures = judgeRow('as they are', photos, RIGHT_SHARE, inFolds);

    const conditions: Record<string, Figures> = {};
    for (const name of wanted) {
      const spoiled = await readSpoiled(each, photos, name);
      conditions[name] = judgeRow(name, spoiled, RIGHT_SHARE_IN[name], inFolds);
    }
    return wanted.length > 0 ? { ...figures, conditions } : figures;
  });
}
