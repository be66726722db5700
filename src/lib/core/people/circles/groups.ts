/**
 * The names of all groups, sorted. A group is only a name that its members carry, so it disappears
 * with its last member.
 */
import { fold } from '$lib/core/words/fold';
import { memoised } from '$lib/platform/collections/memoised';
import { tidy } from '$lib/platform/i18n/text';
import type { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { changePerson } from '../people';
import { PERSON, type Person, type PersonId } from '../person';
import { GROUP_SEAT, putGroupSeat, removeGroupSeat, seatInGroup } from './seats';

export const groupsOf = memoised((people: readonly Person[]): string[] =>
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
  if (!isIn) removeGroupSeat(edit, id, group);
}

/** Puts somebody in a group, or takes them out of it. */
export function changeMembership(id: PersonId, group: string, isIn: boolean): Promise<void> {
  return vault.commit((edit) => setInGroup(edit, id, group, isIn));
}

/**
 * Renames a group, and its seating plan with it. A group that already has the name keeps its own
 * plan, if it has one. With an empty name, the group is deleted and its people stay.
 */
export function renameGroup(group: string, name: string): Promise<void> {
  return vault.commit((edit) => {
    if (name === group) return;
    const hasOwnPlan = edit.all(GROUP_SEAT).some((one) => one.group === name && one.seat !== null);
    for (const { id } of edit.all(PERSON).filter(({ groups }) => groups.includes(group))) {
      const seat = seatInGroup(edit, id, group);
      setInGroup(edit, id, group, false);
      setInGroup(edit, id, name, true);
      if (seat && name && !hasOwnPlan) putGroupSeat(edit, id, { ...seat, group: name });
    }
  });
}
