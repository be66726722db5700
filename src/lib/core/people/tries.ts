/** The records of practice: each try at a card, and the days on which the user practised. */
import * as v from 'valibot';
import { DaySchema, type Day } from '$lib/platform/time/day';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit } from '$lib/platform/vault/records';
import { PersonIdSchema } from './person';

export const RATINGS = ['missed', 'effort', 'knew'] as const;
export type Rating = (typeof RATINGS)[number];

const TrySchema = v.object({
  at: v.pipe(v.number(), v.safeInteger()),
  /** The local day at the time, so that travelling or restoring elsewhere moves no due date. */
  day: DaySchema,
  from: v.picklist(['cues', 'photo', 'note', 'seat']),
  rating: v.picklist(RATINGS),
  /**
   * Whose name the user gave instead. It is never rewritten, so that two copies of one try stay
   * equal when they are joined. Whoever reads it follows a merge, and passes over a removal.
   */
  takenFor: v.exactOptional(PersonIdSchema),
});
export type Try = v.InferOutput<typeof TrySchema>;

/**
 * The latest days on which the user practised. They are stored apart from the tries, so that
 * deleting a question, note or person takes no day from the week.
 */
export const PRACTICE_DAYS: RecordKind<Day[]> = {
  name: 'practice-days',
  schema: v.array(DaySchema),
};

/** How many practice days are kept. Only the current week is ever shown. */
const DAYS_KEPT = 7;

export function keepPracticeDays(edit: Edit, days: readonly Day[]): void {
  const known = edit.get(PRACTICE_DAYS) ?? [];
  if (days.every((day) => known.includes(day))) return;
  edit.put(PRACTICE_DAYS, [...new Set([...known, ...days])].sort().slice(-DAYS_KEPT));
}

export function dropTries(edit: Edit, cardId: string): void {
  keepPracticeDays(edit, edit.get(TRIES, cardId)?.map(({ day }) => day) ?? []);
  edit.remove(TRIES, cardId);
}

/** One card's tries in the order they were made, filed under the card's id. */
export const TRIES: RecordKind<Try[]> = {
  name: 'tries',
  schema: v.array(TrySchema),
  // Version 1 has no `takenFor`, and no tries from a seat.
  migrations: [(tries) => tries],
};
