/** Whether the user's people are backed up, and when to mention that they aren't. */
import * as v from 'valibot';
import { ownerOf, PersonIdSchema } from '$lib/core/people/person';
import { m } from '$lib/paraglide/messages';
import { formatDay } from '$lib/platform/i18n/format';
import { DAY_MS, dayOf } from '$lib/platform/time/day';
import { HISTORY } from '$lib/platform/vault/history';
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
const counts = (entry: Entry): boolean => needsBackup(entry) && !entry.id.startsWith('sample-');

/**
 * How many people have been added, changed or removed since the last backup. A draft and a helper's
 * card count as people.
 */
export function unsavedCount(records: Records): number {
  const last = records.get(LAST_BACKUP);
  const saved = new Set(last?.slots);
  const { entries } = records;
  // A history with no person beside it is all that a removal leaves.
  const isSomebody = ({ kind, id }: Entry): boolean =>
    !!rulesOf(kind).hasName || (!!last && kind === HISTORY.name && v.is(PersonIdSchema, id));
  const changed = new Set(
    entries.flatMap((entry) => (!saved.has(entry.slot) && counts(entry) ? ownerOf(entry.id) : [])),
  );
  return new Set(
    entries.flatMap((entry) => (isSomebody(entry) && changed.has(entry.id) ? entry.id : [])),
  ).size;
}

/** Says how much isn't backed up, and since when. */
export function unsavedInWords(records: Records): string {
  const [count, last] = [unsavedCount(records), records.get(LAST_BACKUP)];
  return last
    ? m.backup_changed({ count, day: formatDay(dayOf(last.at)) })
    : m.backup_reminder({ count });
}

/** Notes that a backup was made. `saved` is the vault as it was at that moment. */
export function noteBackup(edit: Edit, saved: Records, at: number): void {
  edit.put(LAST_BACKUP, {
    at,
    slots: saved.entries.filter(counts).map(({ slot }) => slot),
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
  return Math.abs(now - dismissedAt) >= QUIET_MS && unsavedCount(records) > 0;
}
