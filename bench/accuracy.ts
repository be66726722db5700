/** npm run bench:accuracy -- FOLDER [--conditions] [--json FILE]. See docs/accuracy.md. */
import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { DEFAULT_STRICTNESS } from '../src/lib/engines/recognition/thresholds';
import { measureBars } from './accuracy/bars';
import { isKnown, measureOpenSet, type Figures, type Photo } from './accuracy/open-set';
import { listPhotos, readPhotos, readSpoiled } from './accuracy/read-photos';
import type { Condition } from './harness/conditions';
import { openReaders } from './harness/readers';
import { fromCaller, judge, writeJson } from './harness/report';
import { withHarnessPage } from './harness/with-page';

const LEAST_RIGHT_SHARE = 0.965;
const LEAST_RIGHT_SHARE_IN: Record<Condition, number> = {
  '80 px wide': 0.85,
  '56 px wide': 0.6,
  'dim and noisy': 0,
  'back-lit': 0,
  'motion blur': 0,
  '25° tilt': 0.85,
  'lower face covered': 0,
};

const { values, positionals } = parseArgs({
  options: {
    json: { type: 'string' },
    conditions: { type: 'boolean' },
    condition: { type: 'string' },
  },
  allowPositionals: true,
});
const folder = positionals[0] && fromCaller(positionals[0]);
const files =
  folder && statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? listPhotos(folder) : [];
if (!folder || !files.some(({ person }) => isKnown(person))) {
  if (folder) console.error(`There are no known-* folders of photos in ${folder}.`);
  console.error(
    'Usage: npm run bench:accuracy -- FOLDER [--conditions | --condition NAME] [--json FILE]',
  );
  process.exit(2);
}

const rows = Object.entries(LEAST_RIGHT_SHARE_IN).filter(
  ([name]) => values.conditions || name === values.condition,
);
if (values.condition && rows.length === 0) {
  console.error(`--condition must be one of: ${Object.keys(LEAST_RIGHT_SHARE_IN).join(', ')}.`);
  process.exit(2);
}

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function judgeRow(row: string, photos: Photo[], leastRightShare: number): Figures {
  const figures = measureOpenSet(photos, DEFAULT_STRICTNESS);
  const { rightShare, wrongNames, unknownNamed, unknownTrials, unknownCouldBe } = figures;
  const found = photos.filter(({ face }) => face).length / photos.length;
  judge(
    [
      row.padEnd(18),
      `found ${percent(found)}`,
      `named rightly ${percent(rightShare)}${leastRightShare ? ` (at least ${percent(leastRightShare)})` : ''}`,
      `wrongly ${wrongNames} (none)`,
      `unknown named ${unknownNamed} of ${unknownTrials} (at most 1)`,
      `"Could be" ${unknownCouldBe}`,
    ].join('  '),
    rightShare >= leastRightShare && wrongNames === 0 && unknownNamed <= 1,
  );
  return figures;
}

function judgeStrictness(photos: Photo[]): void {
  const [careful, balanced, relaxed] = [
    measureOpenSet(photos, 'careful'),
    measureOpenSet(photos, 'balanced'),
    measureOpenSet(photos, 'relaxed'),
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

await withHarnessPage({ photos: folder }, async (page) => {
  const each = await openReaders(page);
  console.log(`Reading ${files.length} photos. Each row takes some minutes.`);
  const photos = await readPhotos(each, files);
  console.table(measureBars(photos));
  judgeStrictness(photos);
  const figures = judgeRow('as they are', photos, LEAST_RIGHT_SHARE);

  const conditions: Record<string, Figures> = {};
  for (const [name, least] of rows) {
    conditions[name] = judgeRow(name, await readSpoiled(each, photos, name as Condition), least);
  }
  if (values.json) writeJson(values.json, rows.length > 0 ? { ...figures, conditions } : figures);
});
