/** Whether the user's people are backed up, and when to mention that they aren't. */
import { PERSON } from '$lib/core/people/person';
import { DAY_MS } from '$lib/platform/time/day';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit, Records } from '$lib/platform/vault/records';
import * as v from 'valibot';
import { filedUnder } from './contents';

/** Practice changes something every day, and a note that came back daily would nag. */
const QUIET_MS = 7 * DAY_MS;

/** Every change gives a record a new slot, so the slots show whether anything has changed. */
const LastBackupSchema = v.object({ at: v.number(), slots: v.array(v.string()) });
export const LAST_BACKUP: RecordKind<v.InferOutput<typeof LastBackupSchema>> = {
  name: 'last-backup',
  schema: LastBackupSchema,
};
export const REMINDER_DISMISSED: RecordKind<number> = {
  name: 'backup-reminder',
  schema: v.number(),
};

/** Sample people and settings are quick to get back, so they don't count. */
function slotsAtStake(records: Records): string[] {
  const people = records.all(PERSON).flatMap(({ id, sample }) => (sample ? [] : id));
  return filedUnder(records, people).flatMap(({ kind, id }) => records.entry(kind, id)?.slot ?? []);
}

export function hasUnsavedChanges(records: Records): boolean {
  const saved = new Set(records.get(LAST_BACKUP)?.slots);
  return slotsAtStake(records).some((slot) => !saved.has(slot));
}

/** `saved` is the vault as it was when the backup was made. */
export function noteBackup(edit: Edit, saved: Records, at: number): void {
  edit.put(LAST_BACKUP, { at, slots: slotsAtStake(saved) });
}

export function shouldRemind(records: Records, now: number): boolean {
  const dismissedAt = records.get(REMINDER_DISMISSED) ?? -Infinity;
  return Math.abs(now - dismissedAt) >= QUIET_MS && hasUnsavedChanges(records);
}
