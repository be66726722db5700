/** The people of a list's preview, each with the person in Halo who may be the same. */
import { type Details } from '$lib/core/people/details';
import type { ListedPerson } from '$lib/core/people/listed-person';
import { looksOf } from '$lib/core/people/looks/look-wording';
import type { Person } from '$lib/core/people/person';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { namesakeFinder } from '../namesakes';

export interface PreviewRow {
  person: ListedPerson;
  namesake: Person | undefined;
}

const wordsOf = (details: Details, groups: readonly string[]): string =>
  JSON.stringify([details.name, details.note, details.whereMet, looksOf(details), groups]);

/**
 * Gives a row for each person. Of the namesakes in Halo, one with just the same words is offered
 * first, and then one of the same group. The rows are different people, so no two of them are
 * offered the same one.
 */
export function previewRows(
  people: readonly ListedPerson[],
  here: readonly Person[],
): PreviewRow[] {
  const byWords = groupedBy(
    here.filter(({ sample }) => !sample),
    (person) => [wordsOf(person, person.groups)],
  );
  const twins = people.map(({ details, groups }) => byWords.get(wordsOf(details, groups))?.shift());
  const offered = new Set(twins);
  const namesakesOf = namesakeFinder(here);

  function namesakeFor({ details, groups }: ListedPerson): Person | undefined {
    const free = namesakesOf(details.name).filter((other) => !offered.has(other));
    return free.find((other) => other.groups.some((group) => groups.includes(group))) ?? free[0];
  }

  return people.map((person, at) => {
    const namesake = twins[at] ?? namesakeFor(person);
    offered.add(namesake);
    return { person, namesake };
  });
}
