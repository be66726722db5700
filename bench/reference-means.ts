/** npm run reference-means -- FOLDER…. Makes one mean from each folder. See docs/recognition.md. */
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { FINGERPRINT_VERSION } from '../src/lib/engines/face/reading';
import { membersOf, regionOf } from './accuracy/folds';
import { photoSetAt, readSet } from './accuracy/photo-set';

const FILE = 'src/lib/engines/recognition/reference-means.ts';
/** A mean of fewer people would tell something about each of them. */
const FEWEST_PEOPLE = 20;
/** More would change no score by as much as 0.002. */
const DECIMALS = 3;

const folders = process.argv.slice(2);
if (folders.length === 0) {
  console.error('Usage: npm run reference-means -- FOLDER…');
  process.exit(2);
}

const sets = [];
const means = [];
for (const set of folders.map(photoSetAt)) {
  const members = membersOf(await readSet(set));
  if (members.length < FEWEST_PEOPLE) {
    console.error(`${set.folder} has ${members.length} people. A mean needs ${FEWEST_PEOPLE}.`);
    process.exit(2);
  }
  sets.push({ name: set.name, people: members.length, checksum: set.checksum });
  means.push([...regionOf(members)].map((value) => Number(value.toFixed(DECIMALS))));
}

const source = `
/** Made by \`npm run reference-means\`. docs/credits.md names the makers of the photos. */

/** The means can be compared only with fingerprints of this version. */
export const REFERENCE_VERSION = '${FINGERPRINT_VERSION}';

/** What each mean was made from, so that a benchmark can tell when it tests the same photos. */
export const REFERENCE_SETS = ${JSON.stringify(sets)};

/** The mean fingerprint of each set, at unit length. */
export const REFERENCE_MEANS = ${JSON.stringify(means)};
`;
writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }));
console.table(sets);
