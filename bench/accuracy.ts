/** npm run bench:accuracy -- FOLDER [OPTIONS]. See docs/benchmarks.md. */
import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { DEFAULT_STRICTNESS } from '../src/lib/engines/recognition/thresholds';
import { measureBars } from './accuracy/bars';
import { measureEveryday, type Circle } from './accuracy/everyday';
import {
  isKnown,
  measureOpenSet,
  PHOTOS_TO_ADD,
  type Figures,
  type Photo,
} from './accuracy/open-set';
import { listPhotos, readPhotos, readSpoiled, type PhotoFile } from './accuracy/read-photos';
import type { Condition } from './harness/conditions';
import { openReaders } from './harness/readers';
import { fromCaller, judge, writeJson } from './harness/report';
import { withHarnessPage } from './harness/with-page';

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

const { values, positionals } = parseArgs({
  options: {
    json: { type: 'string' },
    conditions: { type: 'boolean' },
    condition: { type: 'string' },
    people: { type: 'string' },
    photos: { type: 'string', default: '1' },
    meetings: { type: 'string', default: '0' },
    draws: { type: 'string', default: '40' },
    minority: { type: 'string' },
    'most-unknown': { type: 'string', default: '0.5' },
  },
  allowPositionals: true,
});
interface PhotoSet {
  folder: string;
  files: PhotoFile[];
}

function setIn(argument: string | undefined): PhotoSet {
  const folder = argument && fromCaller(argument);
  const files =
    folder && statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? listPhotos(folder) : [];
  if (folder && files.some(({ person }) => isKnown(person))) return { folder, files };
  if (folder) console.error(`There are no known-* folders of photos in ${folder}.`);
  console.error(
    'Usage: npm run bench:accuracy -- FOLDER [--conditions | --condition NAME | --people K,… --photos P,… --meetings M,… --draws N --minority FOLDER] [--json FILE]',
  );
  process.exit(2);
}

const { folder, files } = setIn(positionals[0]);
const minoritySet = values.minority && setIn(values.minority);

const rows = Object.entries(RIGHT_SHARE_IN).filter(
  ([name]) => values.conditions || name === values.condition,
);
if (values.condition && rows.length === 0) {
  console.error(`--condition must be one of: ${Object.keys(RIGHT_SHARE_IN).join(', ')}.`);
  process.exit(2);
}

const circles = (values.people?.split(',') ?? []).flatMap((people) =>
  values.photos.split(',').flatMap((photos) =>
    values.meetings.split(',').map((meetings) => ({
      people: Number(people),
      photos: Number(photos),
      meetings: Number(meetings),
    })),
  ),
);
const counts = [
  Number(values.draws),
  ...circles.flatMap(({ people, photos, meetings }) => [people, photos, meetings + 1]),
];
if (!counts.every((count) => Number.isInteger(count) && count > 0)) {
  console.error('--people, --photos and --draws take whole numbers above 0, and --meetings 0 too.');
  process.exit(2);
}

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function judgeRow(row: string, photos: Photo[], [least, most]: Range): Figures {
  const figures = measureOpenSet(photos, DEFAULT_STRICTNESS);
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

function judgeCircle(photos: Photo[], circle: Circle, minority?: Photo[]): Figures {
  const figures = measureEveryday(photos, circle, Number(values.draws), minority);
  const { rightShare, wrongNames, knownProbes, unknownNamed, unknownTrials } = figures;
  const [unknownRate, most] = [
    (1000 * unknownNamed) / unknownTrials,
    Number(values['most-unknown']),
  ];
  judge(
    [
      `${circle.people} people from ${circle.photos}, ${circle.meetings} meetings`,
      knownProbes > 0 ? `named rightly ${percent(rightShare)}` : 'no photos left as probes',
      `wrongly ${wrongNames} of ${knownProbes} (at most 1 in 2,000)`,
      `unknown named ${unknownRate.toFixed(2)} in 1,000 (at most ${most})`,
      `"Could be" ${percent(figures.unknownCouldBe / unknownTrials)}`,
      `learned wrongly ${figures.learnedWrong} (at most 1)`,
    ].join('  '),
    wrongNames <= knownProbes / 2000 && unknownRate <= most && figures.learnedWrong <= 1,
  );
  return figures;
}

async function readMinority({ folder, files }: PhotoSet): Promise<Photo[]> {
  const photos = await withHarnessPage({ photos: folder }, async (page) =>
    readPhotos(await openReaders(page), files, Infinity),
  );
  // Two sets can use the same names for their folders.
  return photos.map((photo) => ({ ...photo, person: `${photo.person} of the minority` }));
}

const minority = minoritySet ? await readMinority(minoritySet) : undefined;

await withHarnessPage({ photos: folder }, async (page) => {
  const each = await openReaders(page);
  console.log(`Reading ${files.length} photos. Each row takes some minutes.`);
  const photos = await readPhotos(each, files, circles.length > 0 ? Infinity : PHOTOS_TO_ADD);
  if (circles.length > 0) {
    const cells = circles.map((circle) => ({
      ...circle,
      ...judgeCircle(photos, circle, minority),
    }));
    if (values.json) writeJson(values.json, cells.length > 1 ? cells : { ...cells[0] });
    return;
  }
  console.table(measureBars(photos));
  judgeStrictness(photos);
  const figures = judgeRow('as they are', photos, RIGHT_SHARE);

  const conditions: Record<string, Figures> = {};
  for (const [name, range] of rows) {
    conditions[name] = judgeRow(name, await readSpoiled(each, photos, name as Condition), range);
  }
  if (values.json) writeJson(values.json, rows.length > 0 ? { ...figures, conditions } : figures);
});
