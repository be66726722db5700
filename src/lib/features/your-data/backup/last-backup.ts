/** Whether the user's people are backed up, and when to mention that they aren't. */
import * as v from 'valibot';
import { ownerOf, PERSON } from '$lib/core/people/person';
import { DAY_MS } from '$lib/platform/time/day';
import { rulesOf } from '$lib/platform/vault/kinds';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit, Entry, Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';

/**
 * How long the reminder stays away once it is dismissed. Practice changes something every day, and
 * a reminder that came back daily would nag.
 */
const QUIET_MS = 7 * DAY_MS;

/**
 * When the last backup was made, and the slots of its records. Every change gives a record a new
 * slot, so the slots show whether anything has changed.
 */
const LastBackupSchema = v.object({ at: v.number(), slots: v.array(v.string()) });
export const LAST_BACKUP: RecordKind<v.InferOutput<typeof LastBackupSchema>> = {
  name: 'last-backup',
  schema: LastBackupSchema,
};
export const REMINDER_DISMISSED: RecordKind<number> = {
  name: 'backup-reminder',
  schema: v.number(),
};

/**
 * Whether a record is of a kind that calls for a backup. Settings are quick to get back, so they
 * don't count.
 */
export const needsBackup = ({ kind }: Entry): boolean =>
  ['with-person', 'cards'].includes(rulesOf(kind).backup);

/**
 * Whether a change to this record calls for a backup. Sample people are quick to get back, so
 * theirs don't count.
 */
const countsIn = (records: Records, entry: Entry): boolean =>
  needsBackup(entry) && !records.get(PERSON, ownerOf(entry.id))?.sample;

/** Whether there is anybody or any card that losing the phone would lose. */
function hasWork(records: Records): boolean {
  return records.entries.some(
    ({ kind, id }) => rulesOf(kind).hasName && !records.get(PERSON, id)?.sample,
  );
}

export function hasUnsavedChanges(records: Records): boolean {
  const saved = new Set(records.get(LAST_BACKUP)?.slots);
  return (
    hasWork(records) &&
    records.entries.some((entry) => !saved.has(entry.slot) && countsIn(records, entry))
  );
}

/** Notes that a backup was made. `saved` is the vault as it was at that moment. */
export function noteBackup(edit: Edit, saved: Records, at: number): void {
  edit.put(LAST_BACKUP, {
    at,
    slots: saved.entries.filter((entry) => countsIn(saved, entry)).map(({ slot }) => slot),
  });
}

/** Notes that the user has shared or downloaded a backup of `saved`. */
export function markBackupKept(saved: Records, at: number): Promise<void> {
  return vault.commit((edit) => noteBackup(edit, saved, at));
}

export function dismissReminder(): Promise<void> {
  return vault.commit((edit) => edit.put(REMINDER_DISMISSED, Date.now()));
}

export function shouldRemind(records: Records, now: number): boolean {
  const dismissedAt = records.get(REMINDER_DISMISSED) ?? -Infinity;
  return Math.abs(now - dismissedAt) >= QUIET_MS && hasUnsavedChanges(records);
}
