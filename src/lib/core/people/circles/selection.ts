/** How the fragment of an address picks some people, for Practice and for "Describe them". */
import type { Person } from '../person';

export const TODAYS_LIST = 'today';
const GROUP = 'group=';

export const fragmentForGroup = (group: string): string => GROUP + encodeURIComponent(group);

/** Whether the fragment picks this person. */
export function asksFor(fragment: string, { groups, onTodaysList }: Person): boolean {
  return fragment === TODAYS_LIST
    ? onTodaysList
    : groups.some((group) => fragment === fragmentForGroup(group));
}
