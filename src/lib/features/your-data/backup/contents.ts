/** What a backup and a readable export hold. platform/vault/kinds.ts decides that for each kind. */
import { LOCK } from '$lib/core/lock/lock-record';
import { DRAFT, type Draft } from '$lib/core/people/drafts/draft';
import { forgetFace } from '$lib/core/people/people';
import { PERSON, type Person } from '$lib/core/people/person';
import { getLocale, type Locale } from '$lib/paraglide/runtime';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import { Edit, type Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { clearDamage } from '../damage';
import { BACKED_UP_KINDS } from '../record-kinds';

/** The records at one moment, the bulky ones included. */
export interface Snapshot {
  madeAt: number;
  records: Records;
  /** The user's language. Null in a file of version 1. */
  language: Locale | null;
  /** Whether a passcode was set. The passcode itself is never in a file. */
  hadLock: boolean;
  /** Whether it came from a locked file, and not from an export, which leaves out sound. */
  isBackup?: true;
}

export interface Address {
  kind: RecordKind<unknown>;
  id: string;
}

export function addressesOf(records: Records, kinds: readonly RecordKind<unknown>[]): Address[] {
  return kinds.flatMap((kind) => records.ids(kind).map((id) => ({ kind, id })));
}

/** Everybody in the records: the people who are added, and the drafts. */
export const peopleIn = (records: Records): (Person | Draft)[] => [
  ...records.all(PERSON),
  ...records.all(DRAFT),
];

export const isSample = (person: Person | Draft): boolean =>
  'sample' in person && person.sample !== null;

/** A snapshot of these records, whose bulky ones must have been read. */
export function snapshotOf(all: Records): Snapshot {
  const stored = new Edit(all);
  clearDamage(stored);
  for (const { id, saidNoOn } of stored.all(PERSON)) if (saidNoOn) forgetFace(stored, id);

  const records = new Edit();
  for (const { kind, id } of addressesOf(stored, BACKED_UP_KINDS)) {
    const value = stored.get(kind, id);
    // A bulky record may be damaged, or another tab may have removed it meanwhile.
    if (value !== undefined) records.put(kind, value, id);
  }
  return { madeAt: Date.now(), records, language: getLocale(), hadLock: !!stored.entry(LOCK) };
}

export async function takeSnapshot(): Promise<Snapshot> {
  const records = new Edit(vault.records);
  for (const { kind, id } of addressesOf(records, BACKED_UP_KINDS)) {
    const value = kind.bulky && (await vault.load(kind, id));
    if (value) records.put(kind, value, id);
  }
  return snapshotOf(records);
}
