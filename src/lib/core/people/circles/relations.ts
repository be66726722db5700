/** A relation is stored on one of its two people, and read from both. */
import { m } from '$lib/paraglide/messages';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { memoisedByList } from '$lib/platform/vault/memoised-by-list';
import type { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { changePerson } from '../people';
import { PERSON, type Person, type PersonId, type Relation } from '../person';

type Wording = (inputs: { name: string }) => string;

/**
 * How each relation is worded for the person who is that relative, and for the other person. Halo
 * doesn't know the other's sex, so that wording is neutral.
 */
const WORDING: Record<Relation, [own: Wording, other: Wording]> = {
  wife: [m.relation_wife, m.relation_married],
  husband: [m.relation_husband, m.relation_married],
  partner: [m.relation_partner, m.relation_partner],
  son: [m.relation_son, m.relation_parent],
  daughter: [m.relation_daughter, m.relation_parent],
  mother: [m.relation_mother, m.relation_child],
  father: [m.relation_father, m.relation_child],
  brother: [m.relation_brother, m.relation_sibling],
  sister: [m.relation_sister, m.relation_sibling],
};

export const relationText = (is: Relation, name: string): string => WORDING[is][0]({ name });

export interface Relative {
  of: PersonId;
  person: Person;
  is: Relation;
  isStoredHere: boolean;
}

const relativesByPerson = memoisedByList((people: readonly Person[]) => {
  const byId = new Map(people.map((person) => [person.id, person]));
  const links = people.flatMap((person) =>
    person.relations.flatMap(({ is, to }): Relative[] => {
      const other = byId.get(to);
      if (!other) return [];
      return [
        { of: person.id, person: other, is, isStoredHere: true },
        { of: other.id, person, is, isStoredHere: false },
      ];
    }),
  );
  return groupedBy(links, ({ of }) => [of]);
});

export const relativesOf = (id: PersonId, people: readonly Person[]): Relative[] =>
  relativesByPerson(people).get(id) ?? [];

/** Words a relation, such as "Wife of Raj". */
export const describeRelative = ({ is, person, isStoredHere }: Relative): string =>
  WORDING[is][isStoredHere ? 0 : 1]({ name: person.name });

export const relationsText = (id: PersonId, people: readonly Person[]): string =>
  relativesOf(id, people).map(describeRelative).join(', ');

/**
 * Those who are related through a partner, parent or child, such as a father's wife and their other
 * children.
 */
export function widerHousehold(id: PersonId, people: readonly Person[]): Person[] {
  const livesWith = ({ is }: Relative): boolean => is !== 'brother' && is !== 'sister';
  const direct = relativesOf(id, people);
  const known = new Set([id, ...direct.map(({ person }) => person.id)]);
  const further = direct
    .filter(livesWith)
    .flatMap(({ person }) => relativesOf(person.id, people).filter(livesWith));
  return [...new Set(further.map(({ person }) => person))].filter(
    (person) => !known.has(person.id),
  );
}

/**
 * Sets what `id` is to `to`, replacing any relation between them, since two people have one at
 * most. Null removes it.
 */
export function setRelation(edit: Edit, id: PersonId, to: PersonId, is: Relation | null): void {
  for (const [one, other, relation] of [
    [id, to, is],
    [to, id, null],
  ] as const) {
    const before = edit.get(PERSON, one)?.relations ?? [];
    const kept = before.filter((link) => link.to !== other);
    if (relation) changePerson(edit, one, { relations: [...kept, { is: relation, to: other }] });
    else if (kept.length < before.length) changePerson(edit, one, { relations: kept });
  }
}

/** Stores the relation that the user has picked between two people. Null removes it. */
export function saveRelation(id: PersonId, to: PersonId, is: Relation | null): Promise<void> {
  return vault.commit((edit) => setRelation(edit, id, to, is));
}
