/** Names the slots that count. localforage has no transactions, so writing this is the commit. */
import * as v from 'valibot';
import { rulesOf } from './kinds';
import { fromVersioned, toVersioned, type Format, type Versioned } from './record-kind';
import type { Entry } from './records';

const MANIFEST: Format<Entry[]> = {
  schema: v.array(
    v.object({
      kind: v.string(),
      id: v.string(),
      slot: v.string(),
      bulky: v.boolean(),
      name: v.optional(v.string()),
    }),
  ),
  // Version 1 has no names. The next commit fills them in.
  migrations: [(entries) => entries],
};

const NamedSchema = v.object({ value: v.object({ name: v.string() }) });

function nameOf({ kind, stored, name }: Entry): string | undefined {
  return rulesOf(kind).hasName && v.is(NamedSchema, stored) ? stored.value.name : name;
}

export function manifestOf(entries: readonly Entry[]): Versioned {
  return toVersioned(
    MANIFEST,
    entries.map((entry) => ({ ...entry, name: nameOf(entry) })),
  );
}

export const entriesIn = (manifest: unknown): Entry[] => fromVersioned(MANIFEST, manifest);
