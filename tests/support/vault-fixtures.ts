import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = 'tests/fixtures/vault';

/** Each file holds the kinds and versions that were new in one release. */
export const FIXTURES = readdirSync(FOLDER).map((file) =>
  JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8')),
);

/** One vault with a record of every kind. Where two have one address, the later stands. */
export const EVERY_RECORD = [
  ...new Map(FIXTURES.flat().map((one) => [`${one.kind} ${one.id}`, one])).values(),
];
