import type { Person } from '$lib/core/people/person';
import type { Route } from '$lib/platform/i18n/paths';

/** What the fragment of Practice's address asks for, besides a note's id. */
export const TODAYS_LIST = 'today';
const GROUP = 'group=';

export const practiceRouteFor = (group: string): Route =>
  `/app/practice/#${GROUP}${encodeURIComponent(group)}`;

/** Whether the fragment asks to practise this person's name. */
export function asksFor(fragment: string, { groups, onTodaysList }: Person): boolean {
  return fragment === TODAYS_LIST
    ? onTodaysList
    : groups.some((group) => fragment === GROUP + encodeURIComponent(group));
}
