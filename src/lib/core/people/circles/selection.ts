/** How the fragment of an address picks some people, for Practice and for "Describe them". */
import type { Person, PersonId } from '../person';

export const TODAYS_LIST = 'today';
const GROUP = 'group=';
const PEOPLE = 'people=';
const SEATS = 'seats=';

export const fragmentForGroup = (group: string): string => GROUP + encodeURIComponent(group);

/** Picks people who share no group, such as those of a list that was just added. */
export const fragmentForPeople = (ids: readonly PersonId[]): string => PEOPLE + ids.join();

/** Asks Practice for a group by its seats. */
export const fragmentForSeats = (group: string): string => SEATS + encodeURIComponent(group);

/** Whether the fragment picks this person. */
export function asksFor(fragment: string, { id, groups, onTodaysList }: Person): boolean {
  if (fragment.startsWith(PEOPLE)) return fragment.slice(PEOPLE.length).split(',').includes(id);
  return fragment === TODAYS_LIST
    ? onTodaysList
    : groups.some((group) => fragment === fragmentForGroup(group));
}
