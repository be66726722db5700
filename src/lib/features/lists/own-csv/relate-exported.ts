import { setRelation } from '$lib/core/people/circles/relations';
import type { ListedPerson } from '$lib/core/people/listed-person';
import { PERSON, type PersonId } from '$lib/core/people/person';
import type { Edit } from '$lib/platform/vault/records';

/**
 * Relates the people of Halo's own CSV as their rows say, once each has an id. Two who are related
 * already stay as they are.
 */
export function relateExported(
  edit: Edit,
  placed: readonly { person: ListedPerson; id: PersonId }[],
): void {
  const idsByRow = new Map(placed.map(({ person, id }) => [person.exported?.id, id]));
  const leadsTo = (one: PersonId, other: PersonId): boolean =>
    !!edit.get(PERSON, one)?.relations.some(({ to }) => to === other);
  for (const { person, id } of placed) {
    for (const { is, to: row } of person.exported?.relations ?? []) {
      const to = idsByRow.get(row);
      if (to && to !== id && !leadsTo(id, to) && !leadsTo(to, id)) setRelation(edit, id, to, is);
    }
  }
}
