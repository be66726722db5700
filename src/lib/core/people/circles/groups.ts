/**
 * The names of all groups, sorted. A group is only a name that its members carry, so it disappears
 * with its last member.
 */
import { fold } from '$lib/core/words/fold';
import { tidy } from '$lib/platform/i18n/text';
import { memoisedByList } from '$lib/platform/vault/memoised-by-list';
import type { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { changePerson } from '../people';
import { PERSON, type Person, type PersonId } from '../person';

export const groupsOf = memoisedByList((people: readonly Person[]): string[] =>
  [...new Set(people.flatMap(({ groups }) => groups))].sort((a, b) => a.localeCompare(b)),
);

/**
 * The group that a typed name means: "work" is the group Work if there is one, and otherwise a new
 * group.
 */
export function groupNamed(typed: string, groups: readonly string[]): string {
  return groups.find((group) => fold(group) === fold(typed)) ?? tidy(typed);
}

export function setInGroup(edit: Edit, id: PersonId, group: string, isIn: boolean): void {
  const groups = edit.get(PERSON, id)?.groups;
  if (!groups || !group || groups.includes(group) === isIn) return;
  changePerson(edit, id, {
    groups: isIn ? [...groups, group] : groups.filter((other) => other !== group),
  });
}

/** Puts somebody in a group, or takes them out of it. */
export function changeMembership(id: PersonId, group: string, isIn: boolean): Promise<void> {
  return vault.commit((edit) => setInGroup(edit, id, group, isIn));
}

/** Renames a group. With an empty name, the group is deleted and its people stay. */
export function renameGroup(group: string, name: string): Promise<void> {
  return vault.commit((edit) => {
    for (const { id } of edit.all(PERSON).filter(({ groups }) => groups.includes(group))) {
      setInGroup(edit, id, group, false);
      setInGroup(edit, id, name, true);
    }
  });
}
