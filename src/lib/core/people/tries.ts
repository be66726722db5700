import { DaySchema } from '$lib/platform/time/day';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import * as v from 'valibot';

export const RATINGS = ['missed', 'effort', 'knew'] as const;
export type Rating = (typeof RATINGS)[number];

const TrySchema = v.object({
  at: v.pipe(v.number(), v.safeInteger()),
  /** The local day at the time, so that travelling or restoring elsewhere moves no due date. */
  day: DaySchema,
  from: v.picklist(['cues', 'photo', 'note']),
  rating: v.picklist(RATINGS),
});
export type Try = v.InferOutput<typeof TrySchema>;

/** One card's tries in the order they were made, filed under the card's id. */
export const TRIES: RecordKind<Try[]> = { name: 'tries', schema: v.array(TrySchema) };
