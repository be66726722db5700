/** Mends the relations between people after a joining, which looks at one person at a time. */
import { relationText } from '$lib/core/people/circles/relation-wording';
import { changePerson } from '$lib/core/people/people';
import { PERSON, type PersonId, type Relation } from '$lib/core/people/person';
import { m } from '$lib/paraglide/messages';
import type { Edit } from '$lib/platform/vault/records';
import { keepLeftovers } from './leftovers';

const SPOUSES = ['wife', 'husband', 'partner'] as const;
const PARENTS = ['mother', 'father'] as const;
const CHILDREN = ['son', 'daughter'] as const;
const SIBLINGS = ['brother', 'sister'] as const;

/** For each relation, those that say the same from the other person's side. */
const CONVERSES: Record<Relation, readonly Relation[]> = {
  wife: SPOUSES,
  husband: SPOUSES,
  partner: SPOUSES,
  son: PARENTS,
  daughter: PARENTS,
  mother: CHILDREN,
  father: CHILDREN,
  brother: SIBLINGS,
  sister: SIBLINGS,
};

function keepInWords(edit: Edit, id: PersonId, is: Relation, to: PersonId): void {
  const text = relationText(is, edit.get(PERSON, to)?.name ?? '');
  keepLeftovers(edit, id, [{ label: m.relations(), text }]);
}

/** Makes everybody who was related to `from` related to `into`. */
export function redirectRelations(edit: Edit, from: PersonId, into: PersonId): void {
  for (const { id, relations } of edit.all(PERSON)) {
    const old = relations.find(({ to }) => to === from);
    if (!old) continue;
    const rest = relations.filter((relation) => relation !== old);
    const known = rest.find(({ to }) => to === into);
    if (known && known.is !== old.is) keepInWords(edit, id, old.is, into);
    changePerson(edit, id, {
      relations: known || id === into ? rest : [...rest, { ...old, to: into }],
    });
  }
}

/**
 * Leaves one relation between this person and each other, where each of the two has come to hold
 * one. One that says something else is kept in a note.
 */
export function keepOneRelationEach(edit: Edit, id: PersonId): void {
  const relations = edit.get(PERSON, id)?.relations ?? [];
  const kept = relations.filter(({ is, to }) => {
    const converse = edit.get(PERSON, to)?.relations.find((other) => other.to === id);
    if (converse && !CONVERSES[is].includes(converse.is)) keepInWords(edit, id, is, to);
    return !converse;
  });
  if (kept.length < relations.length) changePerson(edit, id, { relations: kept });
}
