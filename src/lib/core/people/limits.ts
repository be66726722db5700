import * as v from 'valibot';
import { dayOf, DaySchema, type Day } from '$lib/platform/time/day';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit, Records } from '$lib/platform/vault/records';
import { PERSON } from './person';

/** The most people that Halo holds. Speed and backups are measured at this size. */
export const MAX_PEOPLE = 1000;
/**
 * The most people with a face. Each further face is one more chance of a wrong name, and accuracy
 * is measured at this size.
 */
export const MAX_FACES = 50;
/**
 * The most new faces in a day: enough for a circle that grows by asking, but too few for collecting
 * faces.
 */
export const MAX_FACES_A_DAY = 5;

/** The day of each recent new face. Removing somebody doesn't give their turn back. */
export const ADDITIONS: RecordKind<Day[]> = { name: 'additions', schema: v.array(DaySchema) };

/**
 * How many additions are remembered. It is more than one day's worth, in case the clock or time
 * zone goes back.
 */
const ADDITIONS_KEPT = 3 * MAX_FACES_A_DAY;

/** How many more people can be added. Sample people don't count. */
export function peopleLeft(records: Records): number {
  return Math.max(0, MAX_PEOPLE - records.all(PERSON).filter(({ sample }) => !sample).length);
}

export function facesLeft(records: Records): { inAll: number; today: number } {
  const today = dayOf();
  const addedToday = records.get(ADDITIONS)?.filter((day) => day === today).length ?? 0;
  const inAll = Math.max(0, MAX_FACES - records.all(PERSON).filter(({ face }) => face).length);
  return { inAll, today: Math.max(0, Math.min(inAll, MAX_FACES_A_DAY - addedToday)) };
}

/** Counts a new face, if there is room for it. */
export function countNewFace(edit: Edit): boolean {
  if (facesLeft(edit).today === 0) return false;
  edit.put(ADDITIONS, [...(edit.get(ADDITIONS) ?? []), dayOf()].slice(-ADDITIONS_KEPT));
  return true;
}
