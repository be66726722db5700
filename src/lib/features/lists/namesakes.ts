import type { Details } from '$lib/core/people/details';
import type { ListedPerson } from '$lib/core/people/listed-person';
import { looksOf } from '$lib/core/people/looks/look-wording';
import type { Person } from '$lib/core/people/person';
import { compareNames } from '$lib/core/words/compare';
import { fold } from '$lib/core/words/fold';
import { bareWords } from '$lib/core/words/name-parts';
import { soundKey } from '$lib/core/words/sounds';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { memoised } from '$lib/platform/collections/memoised';

const keyOfName = (name: string): string => bareWords(name).map(soundKey).join(' ');

/**
 * Finds all who have a listed person's whole name, in any script. It remembers its answers, since
 * the preview asks about every name again after each tap.
 */
export const namesakeFinder = memoised((people: readonly Person[]) => {
  const bySound = groupedBy(
    people.filter(({ sample }) => !sample),
    ({ name }) => [keyOfName(name)],
  );
  const answers = new Map<string, Person[]>();
  return (name: string): Person[] => {
    const namesakes =
      answers.get(name) ??
      (bySound.get(keyOfName(name)) ?? []).filter(
        (person) => compareNames(name, person.name) === 'right',
      );
    answers.set(name, namesakes);
    return namesakes;
  };
});

/** What is known of somebody besides their name: how the user knows them, and that with their looks. */
function knownOf(details: Details, groups: readonly string[]): Record<'ties' | 'all', string[]> {
  const ties = [details.note, details.whereMet, ...groups].map(fold).filter(Boolean);
  return { ties, all: [...ties, ...looksOf(details).map(fold)] };
}

/**
 * Whether a listed person is taken for their namesake until the user says otherwise. A first name
 * alone isn't enough, since two entries are easily merged later, and one can't be split. `group` is
 * the group that the whole list goes into.
 */
export function isLikelySame(listed: ListedPerson, namesake: Person, group: string): boolean {
  if (bareWords(listed.details.name).length > 1) return true;
  const row = knownOf(listed.details, [...listed.groups, group]);
  const here = knownOf(namesake, namesake.groups);
  const isOnlyAName = here.all.length === 0 && !namesake.face;
  return (
    isOnlyAName ||
    row.ties.some((tie) => here.ties.includes(tie)) ||
    row.all.every((words) => here.all.includes(words))
  );
}
