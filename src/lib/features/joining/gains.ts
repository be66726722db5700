/** What an edit has given to people who were in Halo before it, so that it can be undone. */
import { changePerson } from '$lib/core/people/people';
import { ownerOf, PERSON, type Person } from '$lib/core/people/person';
import { isSame } from '$lib/platform/collections/is-same';
import type { Change, Edit, Records } from '$lib/platform/vault/records';

export interface Gains {
  people: { before: Person; after: Person }[];
  /** The removals that take back their new records. */
  records: Change[];
}

export function gainsIn(before: Records, edit: Edit): Gains {
  const changes = edit.changes.filter(({ id }) => before.entry(PERSON, ownerOf(id)));
  return {
    people: changes.flatMap(({ kind, id }) => {
      const [was, is] = [before.get(PERSON, id), edit.get(PERSON, id)];
      return kind === PERSON.name && was && is ? { before: was, after: is } : [];
    }),
    records: changes
      .filter((change) => !before.entryAt(change))
      .map(({ kind, id }) => ({ kind, id, slot: null })),
  };
}

/** Takes the gains back. A field that the user has changed since stays as it is. */
export function takeBack(edit: Edit, { people, records }: Gains): void {
  for (const removal of records) edit.apply(removal);
  for (const { before, after } of people) {
    const now = edit.get(PERSON, before.id);
    const fields = Object.keys(before) as (keyof Person)[];
    const untouched = fields.filter((field) => isSame(now?.[field], after[field]));
    changePerson(
      edit,
      before.id,
      Object.fromEntries(untouched.map((field) => [field, before[field]])),
    );
  }
}
