import { dayOf, DaySchema, type Day } from '$lib/platform/time/day';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit, Records } from '$lib/platform/vault/records';
import { PERSON } from './person';
import * as v from 'valibot';

/** Each further person is one more chance of a wrong name. Accuracy is measured at this size. */
export const MAX_PEOPLE = 50;
/** Enough for a circle that grows by asking, too few for collecting faces. */
export const MAX_A_DAY = 5;

/** The day of each recent addition. Removing somebody doesn't give their turn back. */
export const ADDITIONS: RecordKind<Day[]> = { name: 'additions', schema: v.array(DaySchema) };
/** More than one day's worth, for a clock or time zone that goes back. */
const ADDITIONS_KEPT = 3 * MAX_A_DAY;

/** How many more people fit. Sample people take no room. */
export function additionsLeft(records: Records): { inAll: number; today: number } {
  const today = dayOf();
  const people = records.all(PERSON).filter((person) => !person.sample).length;
  const addedToday = records.get(ADDITIONS)?.filter((day) => day === today).length ?? 0;
  const inAll = Math.max(0, MAX_PEOPLE - people);
  return { inAll, today: Math.min(inAll, MAX_A_DAY - addedToday) };
}

export function countAddition(edit: Edit): void {
  edit.put(ADDITIONS, [...(edit.get(ADDITIONS) ?? []), dayOf()].slice(-ADDITIONS_KEPT));
}
