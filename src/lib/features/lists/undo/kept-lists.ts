/**
 * What each recent list added, so that it can be undone from its group later. It holds ids and
 * hashes, and no word about anybody.
 */
import * as v from 'valibot';
import { renameGroup, setInGroup } from '$lib/core/people/circles/groups';
import {
  ownerOf,
  PERSON,
  PersonIdSchema,
  type Person,
  type PersonId,
} from '$lib/core/people/person';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { factsIn, HISTORY, markOf } from '$lib/platform/vault/history';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit, Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';

const KeptListSchema = v.object({
  id: v.string(),
  /** The groups that offer to undo it. */
  groups: v.array(v.string()),
  /** Each new person, with a hash of all that Halo then held about them. */
  added: v.array(v.object({ id: PersonIdSchema, mark: v.string() })),
  /** Those who were in Halo before, with the groups that the list put them in. */
  joined: v.array(v.object({ id: PersonIdSchema, groups: v.array(v.string()) })),
});
export type KeptList = v.InferOutput<typeof KeptListSchema>;

/** The latest stands first. */
export const KEPT_LISTS: RecordKind<KeptList[]> = {
  name: 'kept-lists',
  schema: v.array(KeptListSchema),
};

const MOST_KEPT = 10;

/**
 * Makes the function that hashes all that Halo holds about somebody. Today's list and the names of
 * their groups are left out, since changing those adds nothing about them.
 */
export function markerFor(records: Records): (person: Person) => string {
  const filed = groupedBy(
    records.entries.filter(({ kind }) => kind !== PERSON.name && kind !== HISTORY.name),
    ({ id }) => [ownerOf(id)],
  );
  const relatives = groupedBy(records.all(PERSON), ({ relations }) =>
    relations.map(({ to }) => to),
  );
  return (person) => {
    const facts = factsIn('', {
      ...person,
      onTodaysList: false,
      groups: person.groups.length,
      relatives: relatives.get(person.id)?.map(({ id }) => id),
      records: filed.get(person.id)?.map(({ slot }) => slot),
    });
    return markOf(facts.toSorted().join());
  };
}

export function keepList(edit: Edit, list: KeptList): void {
  const isEmpty = list.added.length === 0 && list.joined.length === 0;
  if (isEmpty || list.groups.length === 0) return;
  edit.put(KEPT_LISTS, [list, ...(edit.get(KEPT_LISTS) ?? [])].slice(0, MOST_KEPT));
}

/** The latest list that put somebody in this group who is still there. */
export function latestListIn(records: Records, group: string): KeptList | undefined {
  return records
    .get(KEPT_LISTS)
    ?.find(
      ({ groups, added, joined }) =>
        groups.includes(group) &&
        [...added, ...joined].some(({ id }) => records.get(PERSON, id)?.groups.includes(group)),
    );
}

/** Those whom a list added and who are still here, by whether anything was added to them since. */
export function addedBy(
  records: Records,
  { added }: KeptList,
): { untouched: Person[]; touched: Person[] } {
  const markNow = markerFor(records);
  const [untouched, touched]: [Person[], Person[]] = [[], []];
  for (const { id, mark } of added) {
    const person = records.get(PERSON, id);
    if (person) (markNow(person) === mark ? untouched : touched).push(person);
  }
  return { untouched, touched };
}

/**
 * Removes those whom a list added, and takes the others out of its groups. Anybody to whom the user
 * has added something since stays, unless they are among `alsoRemoved`.
 */
export function takeListBack(
  edit: Edit,
  list: KeptList,
  alsoRemoved: readonly PersonId[] = [],
): void {
  const { untouched } = addedBy(edit, list);
  edit.removeAllUnder(...untouched.map(({ id }) => id), ...alsoRemoved);
  for (const { id, groups } of list.joined)
    for (const group of groups) setInGroup(edit, id, group, false);

  const others = edit.get(KEPT_LISTS)?.filter(({ id }) => id !== list.id) ?? [];
  if (others.length > 0) edit.put(KEPT_LISTS, others);
  else edit.remove(KEPT_LISTS);
}

export function undoKeptList(list: KeptList, alsoRemoved: readonly PersonId[]): Promise<void> {
  return vault.commit((edit) => takeListBack(edit, list, alsoRemoved));
}

/** Renames a group, which keeps its lists. With an empty name, it is deleted and they are forgotten. */
export async function renameGroupWithLists(group: string, name: string): Promise<void> {
  await renameGroup(group, name);
  await vault.commit((edit) => renameInKeptLists(edit, group, name));
}

function renameInKeptLists(edit: Edit, group: string, name: string): void {
  const renamed = (groups: string[]): string[] =>
    groups.map((one) => (one === group ? name : one)).filter(Boolean);
  const lists = edit.get(KEPT_LISTS)?.map((list) => ({
    ...list,
    groups: renamed(list.groups),
    joined: list.joined.map(({ id, groups }) => ({ id, groups: renamed(groups) })),
  }));
  if (lists)
    edit.put(
      KEPT_LISTS,
      lists.filter(({ groups }) => groups.length > 0),
    );
}
