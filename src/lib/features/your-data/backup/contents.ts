/** What a backup and a readable export hold. A record kind joins them by standing in a list here. */
import { ownerOf, PERSON, type PersonId } from '$lib/core/people/person';
import { PHOTOS } from '$lib/core/people/photos';
import { REPORTS } from '$lib/core/people/reports/reports';
import { TRIES } from '$lib/core/people/tries';
import { SETTINGS } from '$lib/core/settings/settings';
import { NOTE } from '$lib/features/notes/note';
import { QUESTIONS } from '$lib/features/notes/questions';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import { Edit, type Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';

/**
 * Filed under a person's id, and restored with them. Consent and today's list are in `PERSON`.
 * Audio is left out: a copy in a file would outlive the days for which it was promised.
 */
export const PERSONAL_KINDS: readonly RecordKind<unknown>[] = [
  PERSON,
  PHOTOS,
  TRIES,
  REPORTS,
  NOTE,
  QUESTIONS,
];
/** Restored together, when the user asks for their settings. */
export const GENERAL_KINDS: readonly RecordKind<unknown>[] = [SETTINGS];
export const ALL_KINDS = [...PERSONAL_KINDS, ...GENERAL_KINDS];

/** Those records at one moment, the bulky ones included. */
export interface Snapshot {
  madeAt: number;
  records: Records;
}

export interface Address {
  kind: RecordKind<unknown>;
  id: string;
}

export function addressesOf(records: Records, kinds: readonly RecordKind<unknown>[]): Address[] {
  return kinds.flatMap((kind) => records.ids(kind).map((id) => ({ kind, id })));
}

/** The personal records of these people. A draft's photos belong to nobody yet. */
export function filedUnder(records: Records, people: readonly PersonId[]): Address[] {
  const owners = new Set(people);
  return addressesOf(records, PERSONAL_KINDS).filter(({ id }) => owners.has(ownerOf(id)));
}

export async function takeSnapshot(): Promise<Snapshot> {
  const stored = vault.records;
  const records = new Edit();
  const personal = filedUnder(stored, stored.ids(PERSON));
  for (const { kind, id } of [...personal, ...addressesOf(stored, GENERAL_KINDS)]) {
    const value = kind.bulky ? await vault.load(kind, id) : stored.get(kind, id);
    // Another tab may have removed it meanwhile.
    if (value !== undefined) records.put(kind, value, id);
  }
  return { madeAt: Date.now(), records };
}
