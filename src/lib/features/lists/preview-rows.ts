/** The rows of a list's preview, each with the person in Halo who may be the same. */
import { cuesOf, type Details } from '$lib/core/people/details';
import type { ListedPerson } from '$lib/core/people/listed-person';
import type { Person } from '$lib/core/people/person';
import { fold } from '$lib/core/words/fold';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { namesakeFinder } from './add-list';

export interface PreviewRow {
  person: ListedPerson;
  place: number;
  namesake: Person | undefined;
}

const wordsOf = (details: Details, groups: readonly string[]): string =>
  JSON.stringify([details.name, details.note, details.whereMet, cuesOf(details), groups]);

/**
 * Gives a row for each person, and one for all the repeats of an entry. Somebody in Halo with just
 * the same words is offered before any other namesake. The rows of Halo's own CSV are different
 * people, so no two of them are offered the same one.
 */
export function previewRows(
  listed: readonly ListedPerson[],
  here: readonly Person[],
): PreviewRow[] {
  const repeats = groupedBy(listed, (person) => [fold(JSON.stringify(person))]);
  const people = [...repeats.values()].flatMap((same) => same.slice(0, 1));

  const byWords = groupedBy(
    here.filter(({ sample }) => !sample),
    (person) => [wordsOf(person, person.groups)],
  );
  const twins = people.map(({ details, groups }) => byWords.get(wordsOf(details, groups))?.shift());
  const namesakeOf = namesakeFinder(here);
  const offered = new Set(twins);
  const unofferedNamesakeOf = namesakeFinder(here.filter((person) => !offered.has(person)));

  return people.map((person, place) => {
    const twin = twins[place];
    if (twin) return { person, place, namesake: twin };
    if (!person.exported) return { person, place, namesake: namesakeOf(person.details.name) };
    const namesake = unofferedNamesakeOf(person.details.name);
    const isFree = !offered.has(namesake);
    offered.add(namesake);
    return { person, place, namesake: isFree ? namesake : undefined };
  });
}
