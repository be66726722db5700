/** A snapshot as JSON: the inside of a backup, and the whole of the readable export. */
import * as v from 'valibot';
import { LIMITS } from '$lib/core/people/details';
import { ownerOf } from '$lib/core/people/person';
import { locales } from '$lib/paraglide/runtime';
import { problemOf } from '$lib/platform/vault/errors';
import { rulesOf } from '$lib/platform/vault/kinds';
import { fromVersioned, toVersioned, VersionedSchema } from '$lib/platform/vault/record-kind';
import { Edit } from '$lib/platform/vault/records';
import { BACKED_UP_KINDS } from '../record-kinds';
import { checkContents } from './check-contents';
import { addressesOf, type Snapshot } from './contents';
import { RefusedFile } from './refusal';

const FORMAT = 'halo-data';
const VERSION = 2;

const HeadSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

const RecordSchema = v.object({ kind: v.string(), id: v.string(), ...VersionedSchema.entries });
type FileRecord = v.InferOutput<typeof RecordSchema>;

const FileSchema = v.object({
  version: v.picklist([1, VERSION]),
  madeAt: v.pipe(v.string(), v.isoTimestamp(), v.transform(Date.parse), v.finite()),
  // Version 1 has neither of these.
  language: v.nullish(v.picklist(locales), null),
  hadLock: v.optional(v.boolean(), false),
  records: v.array(RecordSchema),
});

export function writeSnapshot(
  { madeAt, records, language, hadLock }: Snapshot,
  indent = 0,
): string {
  const file = {
    format: FORMAT,
    version: VERSION,
    madeAt: new Date(madeAt).toISOString(),
    language,
    hadLock,
    records: addressesOf(records, BACKED_UP_KINDS).map(({ kind, id }) => ({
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
  if (!file.success) throw new RefusedFile('invalid', { field: pathOf(file.issues) });

  const records = new Edit();
  for (const record of file.output.records) {
    const kind = BACKED_UP_KINDS.find(({ name }) => name === record.kind);
    if (!kind) throw new RefusedFile('newer');
    try {
      records.put(kind, fromVersioned(kind, record), record.id);
    } catch (cause) {
      if (problemOf(cause) === 'newer') throw new RefusedFile('newer', { cause });
      // The one check on a whole person is that a face has a yes.
      const part = pathOf((cause as Error).cause) ?? (rulesOf(kind.name).hasName && 'consent');
      const field = [kind.name, part].filter(Boolean).join('.');
      throw new RefusedFile('invalid', {
        cause,
        who: nameIn(file.output.records, record.id),
        field,
      });
    }
  }
  checkContents(records);
  const { madeAt, language, hadLock } = file.output;
  return { madeAt, records, language, hadLock };
}

function pathOf(issues: unknown): string | undefined {
  const [first] = (issues ?? []) as v.BaseIssue<unknown>[];
  return (first && v.getDotPath(first)) ?? undefined;
}

function nameIn(records: readonly FileRecord[], id: string): string | undefined {
  const named = v.object({ id: v.literal(ownerOf(id)), name: v.string() });
  const owner = records.map(({ value }) => value).find((value) => v.is(named, value));
  return owner?.name.slice(0, LIMITS.name);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    if (!text.includes(`"${FORMAT}"`)) throw new RefusedFile('foreign', { cause });
    throw new RefusedFile(isClosed(text) ? 'not-json' : 'cut', { cause });
  }
}

/** Whether the JSON closes its outermost object, which a file that was cut short doesn't. */
function isClosed(text: string): boolean {
  const braces = text.replace(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?/g, '').replace(/[^{}]/g, '');
  return 2 * braces.replaceAll('{', '').length >= braces.length;
}
