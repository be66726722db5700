/** When each part of somebody's look was last set or confirmed, and what it was before. */
import * as v from 'valibot';
import { TappedTraitsSchema, TRAIT_KINDS } from '$lib/core/traits/traits';
import { DaySchema } from '$lib/platform/time/day';
import { CUE_KINDS } from '../details';

/** A cue without a date comes from a release that kept none. */
export const LookDatesSchema = v.object({
  cues: v.record(v.picklist(CUE_KINDS), DaySchema),
  traits: v.record(v.picklist(TRAIT_KINDS), DaySchema),
});

/** What one change replaced: the cues as they were written, and the traits that went with them. */
export const EarlierLookSchema = v.object({
  until: DaySchema,
  cues: v.record(v.picklist(CUE_KINDS), v.string()),
  traits: TappedTraitsSchema,
});
export type EarlierLook = v.InferOutput<typeof EarlierLookSchema>;
