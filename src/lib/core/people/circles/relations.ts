/** A relation is stored on one of its two people, and read from both. */
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { memoised } from '$lib/platform/collections/memoised';
import type { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { changePerson } from '../people';
import { PERSON, type Person, type PersonId, type Relation } from '../person';
import { WORDING, WORDING_INSIDE } from './relation-wording';

export interface Relative {
  of: PersonId;
  person: Person;
  is: Relation;
  isStoredHere: boolean;
}

const relativesByPerson = memoised((people: readonly Person[]) => {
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

/** Words what a relative is to the person whose relative they are, who is called `name`. */
const describeAsKin = ({ is, isStoredHere }: Relative, name: string, wording = WORDING): string =>
  wording[is][isStoredHere ? 1 : 0]({ name });

type Kinship = 'partner' | 'child' | 'parent' | 'sibling';

/** The kinship of whoever is that relative, and then of the other person. */
const KINSHIPS: Record<Relation, [own: Kinship, other: Kinship]> = {
  wife: ['partner', 'partner'],
  husband: ['partner', 'partner'],
  partner: ['partner', 'partner'],
  son: ['child', 'parent'],
  daughter: ['child', 'parent'],
  mother: ['parent', 'child'],
  father: ['parent', 'child'],
  brother: ['sibling', 'sibling'],
  sister: ['sibling', 'sibling'],
};

const kinshipOf = ({ is, isStoredHere }: Relative): Kinship => KINSHIPS[is][isStoredHere ? 1 : 0];

/**
 * For each kind of relative, which of their own relatives belong to the household too. Aunts,
 * nephews, and brothers and sisters by marriage don't.
 */
const IN_HOUSEHOLD: Record<Kinship, Kinship[]> = {
  partner: ['partner', 'child', 'parent'],
  child: ['partner', 'child', 'parent', 'sibling'],
  parent: ['partner', 'child', 'parent'],
  sibling: ['parent', 'sibling'],
};

export interface HouseholdMember {
  person: Person;
  /** What they are to the person whose household it is: "Son of Raj", "Sister of Raj's son". */
  description: string;
}

/**
 * Somebody's relatives, and then those who are related through one of them. The latter are worded
 * as both steps, since a father's wife need not be a mother.
 */
export function householdOf({ id, name }: Person, people: readonly Person[]): HouseholdMember[] {
  const relatives = relativesOf(id, people);
  const direct = relatives.map((relative) => ({
    person: relative.person,
    description: describeAsKin(relative, name),
  }));
  const indirect = relatives.flatMap((via) =>
    relativesOf(via.person.id, people)
      .filter((further) => IN_HOUSEHOLD[kinshipOf(via)].includes(kinshipOf(further)))
      .map((further) => ({
        person: further.person,
        description: describeAsKin(further, describeAsKin(via, name, WORDING_INSIDE)),
      })),
  );
  const members = new Map<PersonId, HouseholdMember>();
  for (const member of [...direct, ...indirect]) {
    if (member.person.id !== id && !members.has(member.person.id))
      members.set(member.person.id, member);
  }
  return [...members.values()];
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
