/** A snapshot as JSON: the inside of a backup, and the whole of the readable export. */
import { cuesOf, LIMITS } from '$lib/core/people/details';
import { PERSON, type Person } from '$lib/core/people/person';
import { StorageError } from '$lib/platform/vault/errors';
import { fromVersioned, toVersioned, VersionedSchema } from '$lib/platform/vault/record-kind';
import { Edit } from '$lib/platform/vault/records';
import * as v from 'valibot';
import { addressesOf, ALL_KINDS, type Snapshot } from './contents';
import { RefusedFile } from './refusal';

const FORMAT = 'halo-data';
const VERSION = 1;
/** Far more than the 50 people that a Halo holds, and few enough to list without a wait. */
const MOST_PEOPLE = 200;
/** Limits apply to text as typed, and storing it can turn one letter with a nukta into two. */
const STORED_PER_TYPED = 2;

const HeadSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const FileSchema = v.object({
  version: v.literal(VERSION),
  madeAt: v.pipe(v.string(), v.isoTimestamp(), v.transform(Date.parse), v.finite()),
  records: v.array(v.object({ kind: v.string(), id: v.string(), ...VersionedSchema.entries })),
});

export function writeSnapshot({ madeAt, records }: Snapshot, indent = 0): string {
  const file = {
    format: FORMAT,
    version: VERSION,
    madeAt: new Date(madeAt).toISOString(),
    records: addressesOf(records, ALL_KINDS).map(({ kind, id }) => ({
      kind: kind.name,
      id,
      ...toVersioned(kind, records.get(kind, id)),
    })),
  };
  return JSON.stringify(file, null, indent);
}

export function readSnapshot(text: string): Snapshot {
  const json = parse(text);
  if (!v.is(HeadSchema, json)) throw new RefusedFile('foreign');
  if (json.version > VERSION) throw new RefusedFile('newer');
  const file = v.safeParse(FileSchema, json, { abortEarly: true });
  if (!file.success) throw new RefusedFile('invalid');

  const records = new Edit();
  for (const record of file.output.records) {
    const kind = ALL_KINDS.find(({ name }) => name === record.kind);
    if (!kind) throw new RefusedFile('newer');
    try {
      records.put(kind, fromVersioned(kind, record), record.id);
    } catch (cause) {
      const newer = cause instanceof StorageError && cause.problem === 'newer';
      throw new RefusedFile(newer ? 'newer' : 'invalid', { cause });
    }
  }

  const people = records.all(PERSON);
  const misfiled = people.some((person) => records.get(PERSON, person.id) !== person);
  if (misfiled || people.length > MOST_PEOPLE || !people.every(couldBeAdded)) {
    throw new RefusedFile('invalid');
  }
  if (!people.every(fitsLimits)) throw new RefusedFile('too-long');
  return { madeAt: file.output.madeAt, records };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    if (!text.includes(`"${FORMAT}"`)) throw new RefusedFile('foreign', { cause });
    throw new RefusedFile(/\]\s*\}$/.test(text.slice(-100)) ? 'altered' : 'cut', { cause });
  }
}

/** A file is no way round consent, nor a way to pass somebody off as a sample. */
function couldBeAdded({ id, name, sample, consent, face }: Person): boolean {
  return sample ? id === `sample-${sample}` && !face : name !== '' && consent !== null;
}

function fitsLimits(person: Person): boolean {
  const fits = (text: string, limit: number): boolean => text.length <= STORED_PER_TYPED * limit;
  return (
    fits(person.name, LIMITS.name) &&
    fits(person.note, LIMITS.note) &&
    fits(person.line.text, LIMITS.line) &&
    fits(person.whereMet, LIMITS.whereMet) &&
    cuesOf(person).every((cue) => fits(cue, LIMITS.cue))
  );
}
