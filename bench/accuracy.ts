/** npm run bench:accuracy -- FOLDER [--json FILE]. The method is in docs/accuracy.md. */
import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { DEFAULT_STRICTNESS } from '../src/lib/recognition/thresholds';
import { isKnown, measureOpenSet } from './accuracy/open-set';
import { listPhotos, readPhotos } from './accuracy/read-photos';
import { fromCaller, judge, writeJson } from './harness/report';

const { values, positionals } = parseArgs({
  options: { json: { type: 'string' } },
  allowPositionals: true,
});
const folder = positionals[0] && fromCaller(positionals[0]);
const files =
  folder && statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? listPhotos(folder) : [];
if (!folder || !files.some(({ person }) => isKnown(person))) {
  if (folder) console.error(`There are no known-* folders of photos in ${folder}.`);
  console.error('Usage: npm run bench:accuracy -- FOLDER [--json FILE]');
  process.exit(2);
}

const photos = await readPhotos(folder, files);
const byStrictness = {
  careful: measureOpenSet(photos, 'careful'),
  balanced: measureOpenSet(photos, 'balanced'),
  relaxed: measureOpenSet(photos, 'relaxed'),
};
const figures = byStrictness[DEFAULT_STRICTNESS];
const { relaxed } = byStrictness;
if (values.json) writeJson(values.json, figures);

console.log(
  `A face was found in ${photos.filter(({ face }) => face).length} of ${photos.length} photos.`,
);
console.table(byStrictness);
judge(
  `${(figures.rightShare * 100).toFixed(1)}% named rightly (at least 93%)`,
  figures.rightShare >= 0.93,
);
judge(`${figures.wrongNames} named wrongly (none)`, figures.wrongNames === 0);
judge(`${figures.unknownNamed} unknown trials named (at most 1)`, figures.unknownNamed <= 1);
judge(
  `${relaxed.unknownNamed} unknown trials named when Relaxed (at most 1 in 1,000)`,
  relaxed.unknownNamed <= relaxed.unknownTrials / 1000,
);
