/** The contents of a Halo that is as full as it can be, with made-up numbers for faces. */
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { FINGERPRINT_LENGTH, FINGERPRINT_VERSION } from '../../src/lib/engines/face/reading';
import { DAY_MS, dayOf } from '../../src/lib/platform/time/day';

export const PEOPLE = 50;
const PHOTOS_EACH = 5;
/** A generous size for a 256 px JPEG. */
const CROP_BYTES = 20_000;

const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));

function fingerprint(): number[] {
  const values = times(FINGERPRINT_LENGTH, () => Math.random() - 0.5);
  const length = Math.hypot(...values);
  return values.map((value) => value / length);
}

const crop = (): string => `data:image/jpeg;base64,${randomBytes(CROP_BYTES).toString('base64')}`;

/** One try a day, ending yesterday. */
function dailyTries(count: number): object[] {
  return times(count, (index) => {
    const at = Date.now() - (count - index) * DAY_MS;
    return { at, day: dayOf(at), from: 'cues', rating: index % 5 ? 'knew' : 'missed' };
  });
}

export function fullHalo(tries: number): object {
  const example = JSON.parse(readFileSync('tests/fixtures/backup/export-1.json', 'utf8')) as {
    records: [{ value: object }];
  };
  const records = times(PEOPLE, (index) => {
    const id = `person-${index}`;
    const fingerprints = times(PHOTOS_EACH, fingerprint);
    const face = { version: FINGERPRINT_VERSION, fingerprints, takenOn: dayOf() };
    const values = {
      person: { ...example.records[0].value, id, name: `Person ${index}`, face },
      photos: times(PHOTOS_EACH, crop),
      tries: dailyTries(tries / PEOPLE),
    };
    return Object.entries(values).map(([kind, value]) => ({ kind, id, version: 1, value }));
  });
  return { ...example, records: records.flat() };
}
