/** When each part of somebody's look was last set or confirmed, and what it was before. */
import * as v from 'valibot';
import { TappedTraitsSchema, TRAIT_KINDS } from '$lib/core/traits/traits';
import { DaySchema, type Day } from '$lib/platform/time/day';
import { CUE_KINDS } from '../details';

/** The day on which each cue and trait was set. Those from a release that kept no dates have none. */
export const LookDatesSchema = v.object({
  cues: v.record(v.picklist(CUE_KINDS), DaySchema),
  traits: v.record(v.picklist(TRAIT_KINDS), DaySchema),
  /** The last day on which the user said that nothing has changed. */
  confirmed: v.optional(DaySchema),
});
export type LookDates = v.InferOutput<typeof LookDatesSchema>;

/** What one day's changes replaced: the cues as they were written, and the traits. */
export const EarlierLookSchema = v.object({
  until: DaySchema,
  cues: v.record(v.picklist(CUE_KINDS), v.string()),
  traits: TappedTraitsSchema,
});
export type EarlierLook = v.InferOutput<typeof EarlierLookSchema>;

/** The last day on which a cue or trait was known to be true, given the day on which it was set. */
export function lastTrueOn(setOn: Day | undefined, { confirmed }: LookDates): Day | undefined {
  return setOn && (!confirmed || setOn > confirmed) ? setOn : confirmed;
}

/** Looks that ended on one day are ordered by their words, so that two devices agree. */
export function latestFirst(looks: readonly EarlierLook[]): EarlierLook[] {
  const keyOf = ({ until, cues, traits }: EarlierLook): string =>
    JSON.stringify([until, cues, traits]);
  return looks.toSorted((a, b) => (keyOf(a) < keyOf(b) ? 1 : -1));
}
