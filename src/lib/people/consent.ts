import { DaySchema } from '$lib/time/day';
import * as v from 'valibot';

export const ConsentSchema = v.object({
  way: v.picklist(['hand-over', 'link', 'already']),
  on: DaySchema,
  byGuardian: v.boolean(),
});
export type Consent = v.InferOutput<typeof ConsentSchema>;

/** A child's own yes doesn't count. */
export function hasYes({
  consent,
  isChild,
}: {
  consent: Consent | null;
  isChild: boolean;
}): boolean {
  return consent !== null && (consent.byGuardian || !isChild);
}
