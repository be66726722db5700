/**
 * Builds Find's index of everything that the user has written. Import it only when it is used: its
 * word lists are large.
 */
import { relationsText } from '$lib/core/people/circles/relations';
import { planAt } from '$lib/core/people/day-plan';
import { personFrom, type Draft } from '$lib/core/people/drafts/draft';
import { traitsOf } from '$lib/core/people/looks/traits-of';
import { ownerOf, type Person } from '$lib/core/people/person';
import { passagesIn, type FiledNote } from '$lib/features/notes/note';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { Records } from '$lib/platform/vault/records';
import { Finder, TEXT_WEIGHT, textsOf, type FindHit } from './finder';

export { traitsInText } from '$lib/core/traits/read-traits';

/** A hit on a draft has the person that the draft would become as its item. */
export type PersonHit = FindHit<Person>;

export interface Searched {
  people: readonly Person[];
  drafts: readonly Draft[];
  notes: readonly FiledNote[];
}

export function finderFor({ people, drafts, notes }: Searched, records: Records): Finder<Person> {
  const notesByPerson = groupedBy(notes, ({ id }) => [ownerOf(id)]);
  return new Finder(
    [...people, ...drafts.map((draft) => personFrom(draft) as Person)].map((person, at) => {
      const { id, groups, line } = person;
      const more = [
        ...groups,
        relationsText(id, people),
        planAt(records, id, Date.now())?.wearing ?? '',
        line.edited ? line.text : '',
      ];
      const talked = (notesByPerson.get(id) ?? [])
        .flatMap(({ note }) => passagesIn(note))
        .filter(({ text }) => text);
      const texts = [
        ...textsOf(person, more),
        ...person.alsoCalled.map((text) => ({ text, weight: TEXT_WEIGHT.name })),
        ...talked.map(({ text }) => ({ text, weight: TEXT_WEIGHT.conversation })),
      ];
      return { item: person, isDraft: at >= people.length, texts, traits: traitsOf(person) };
    }),
  );
}
