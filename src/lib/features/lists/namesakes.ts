import type { Person } from '$lib/core/people/person';
import { compareNames } from '$lib/core/words/compare';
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
