import { DaySchema, isAYearOld } from '$lib/platform/time/day';
import * as v from 'valibot';

export const ConsentSchema = v.object({
  way: v.picklist(['hand-over', 'link', 'already']),
  on: DaySchema,
  byGuardian: v.boolean(),
});
export type Consent = v.InferOutput<typeof ConsentSchema>;

interface Asked {
  consent: Consent | null;
  isChild: boolean;
}

/** A child's own yes doesn't count. */
export function hasYes({ consent, isChild }: Asked): boolean {
  return consent !== null && (consent.byGuardian || !isChild);
}

export function needsAskingAgain(person: Asked): boolean {
  return person.consent !== null && (!hasYes(person) || isAYearOld(person.consent.on));
}
