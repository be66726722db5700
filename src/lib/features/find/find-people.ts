/**
 * Builds Find's index of everything that the user has written. Import it only when it is used: its
 * word lists are large.
 */
import { relationsText } from '$lib/core/people/circles/relations';
import { inTodaysClothes } from '$lib/core/people/day-plan';
import { CUE_KINDS, type Cues } from '$lib/core/people/details';
import { personFrom, type Draft } from '$lib/core/people/drafts/draft';
import { latestFirst } from '$lib/core/people/looks/dated-looks';
import { asCorrected, overruledLook } from '$lib/core/people/looks/overruled';
import { traitsOf } from '$lib/core/people/looks/traits-of';
import { ownerOf, type Person } from '$lib/core/people/person';
import { passagesIn, type FiledNote } from '$lib/features/notes/note';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import type { Day } from '$lib/platform/time/day';
import type { Records } from '$lib/platform/vault/records';
import { Finder, type FindHit } from './finder';
import type { FindEntry, FindText } from './ranking/entry';
import { Thesaurus } from './words/thesaurus';

export { loadThesaurus } from './words/thesaurus';

/** A hit on a draft has the person that the draft would become as its item. */
export type PersonHit = FindHit<Person>;

export interface Searched {
  people: readonly Person[];
  drafts: readonly Draft[];
  notes: readonly FiledNote[];
}

const inField = (field: FindText['field'], texts: readonly string[]): FindText[] =>
  texts.map((text) => ({ text, field }));

const cueTexts = (cues: Partial<Cues>, until?: Day): FindText[] =>
  CUE_KINDS.map((field) => ({ text: cues[field] ?? '', field, until }));

/** Until the thesaurus has arrived, Find does without it. */
export function finderFor(
  { people, drafts, notes }: Searched,
  records: Records,
  thesaurus = new Thesaurus(),
): Finder<Person> {
  const notesByPerson = groupedBy(notes, ({ id }) => [ownerOf(id)]);

  function entryOf(person: Person, isDraft: boolean): FindEntry<Person> {
    const { id, line, isChild } = person;
    const dressed = inTodaysClothes(person, records, Date.now());
    const earlierLooks = latestFirst(person.earlierLooks.concat(overruledLook(person) ?? []));
    const talked = (notesByPerson.get(id) ?? []).flatMap(({ note }) => passagesIn(note));
    const texts = [
      ...inField('name', [person.name, ...person.alsoCalled]),
      ...cueTexts(asCorrected(person).cues),
      ...inField('clothes', dressed === person ? [] : [dressed.cues.clothes]),
      ...inField('note', [person.note]),
      ...inField('label', [
        person.whereMet,
        ...person.groups,
        relationsText(id, people),
        line.edited ? line.text : '',
      ]),
      ...earlierLooks.flatMap(({ cues, until }) => cueTexts(cues, until)),
      ...inField(
        'talk',
        talked.map(({ text }) => text),
      ),
    ].filter(({ text }) => text);
    // Today's clothes and the usual ones both count, and either can give a trait, such as a hat.
    const traits = { ...traitsOf(person), ...traitsOf(dressed) };
    return { item: person, isDraft, isChild, texts, traits, earlierLooks };
  }

  return new Finder(
    [
      ...people.map((person) => entryOf(person, false)),
      // A draft's schema has the same guard on its face as a person's.
      ...drafts.map((draft) => entryOf(personFrom(draft) as Person, true)),
    ],
    thesaurus,
  );
}
