/** Brings the chosen people from a snapshot into the vault, as part of one commit. */
import { lastNoAt, setLastNo, WITHDRAWN } from '$lib/core/people/consent/withdrawals';
import type { Draft } from '$lib/core/people/drafts/draft';
import { TYPING } from '$lib/core/people/drafts/keep-typing';
import { holdLookAlikes } from '$lib/core/people/faces/likeness';
import { MAX_FACES, MAX_PEOPLE } from '$lib/core/people/limits';
import { changePerson } from '$lib/core/people/people';
import { ownerOf, PERSON, type Person, type PersonId } from '$lib/core/people/person';
import { keepPracticeDays, PRACTICE_DAYS } from '$lib/core/people/tries';
import { recordNo, recordYes } from '$lib/features/consent/answers';
import { ANSWERED, attributeWaitingNos, UNPLACED_NOS } from '$lib/features/consent/link-answers';
import { subjectOf } from '$lib/features/consent/subject';
import { rulesOf } from '$lib/platform/vault/kinds';
import { Edit, type Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { kindsBackedUp } from '../record-kinds';
import { actionsFor, arrivalsFrom, type Action, type Arrival } from './arrivals';
import { addressesOf, isSample, peopleIn, type Snapshot } from '../backup/contents';
import { hasUnsavedChanges, LAST_BACKUP, noteBackup } from '../backup/last-backup';

export interface Choices {
  actions: Record<PersonId, Action>;
  /** Those who withdrew, and have now said yes again. */
  saidYesAgain: PersonId[];
  cards: boolean;
  /** Whether the settings are restored, and the language with them. */
  settings: boolean;
}

export interface RestorePlan {
  coming: Arrival[];
  replaced: (Person | Draft)[];
  /** By how many the phone would be over each limit. */
  excess: { people: number; faces: number };
}

export const cardCount = (file: Records): number =>
  addressesOf(file, kindsBackedUp('cards')).length;

export function hasSettings({ records, language }: Snapshot): boolean {
  return language !== null || addressesOf(records, kindsBackedUp('settings')).length > 0;
}

export function firstChoices(snapshot: Snapshot, phone: Records): Choices {
  const actions = arrivalsFrom(snapshot.records, phone).map(
    (one) => [one.person.id, actionsFor(one)[0]] as const,
  );
  const inUse = phone.all(PERSON).some((person) => !person.sample);
  return {
    actions: Object.fromEntries(actions),
    saidYesAgain: [],
    cards: cardCount(snapshot.records) > 0,
    settings: !inUse && hasSettings(snapshot),
  };
}

/**
 * Works out what a restore would do, without doing it. A choice that another tab has made out of
 * date counts as a skip.
 */
export function planRestore(file: Records, phone: Records, choices: Choices): RestorePlan {
  const actionOf = (arrival: Arrival): Action => {
    const { id } = arrival.person;
    if (arrival.withdrew && !choices.saidYesAgain.includes(id)) return 'skip';
    return actionsFor(arrival).find((action) => action === choices.actions[id]) ?? 'skip';
  };
  const coming = arrivalsFrom(file, phone).filter((arrival) => actionOf(arrival) !== 'skip');
  const rivals = new Set(coming.map((one) => actionOf(one) === 'replace' && one.clash?.rival));
  const replaced = peopleIn(phone).filter((person) => rivals.has(person));

  const staying = phone.all(PERSON).filter((person) => !rivals.has(person));
  const arriving = coming.flatMap(({ person }) => file.get(PERSON, person.id) ?? []);
  const after = [...staying, ...arriving].filter((person) => !isSample(person));
  const faces = after.filter(({ face }) => face).length;
  return {
    coming,
    replaced,
    excess: {
      people: Math.max(0, after.length - MAX_PEOPLE),
      faces: Math.max(0, faces - MAX_FACES),
    },
  };
}

/**
 * Restores the chosen people and returns their ids. If they don't all fit, it changes nothing and
 * returns null.
 */
export function restore(edit: Edit, file: Records, choices: Choices): PersonId[] | null {
  const { coming, replaced, excess } = planRestore(file, edit, choices);
  if (excess.people + excess.faces > 0) return null;

  const ids = coming.map(({ person }) => person.id);
  const held = replaced.filter(({ id }) => edit.get(PERSON, id)?.lookAlike);
  clearAway(
    edit,
    file,
    replaced.map(({ id }) => id),
  );
  copyPeople(edit, file, ids);
  const ticked = (['cards', 'settings'] as const).filter((part) => choices[part]);
  for (const { kind, id } of addressesOf(file, kindsBackedUp(...ticked)))
    edit.put(kind, file.get(kind, id), id);
  mergeNos(edit, file);
  keepPracticeDays(edit, file.get(PRACTICE_DAYS) ?? []);

  for (const { person, clash, withdrew } of coming) {
    if (withdrew) recordYes(edit, person.id, 'already');
    if (clash && held.includes(clash.rival)) changePerson(edit, person.id, { lookAlike: true });
    holdLookAlikes(edit, person.id);
  }
  return ids;
}

/**
 * Removes the people who are being replaced. Somebody who comes back under the same id keeps the
 * records that no backup holds, and those that outlive a removal.
 */
function clearAway(edit: Edit, file: Records, people: readonly PersonId[]): void {
  edit.removeAllUnder(...people.filter((id) => !subjectOf(file, id)));
  const owners = new Set(people);
  for (const { kind, id } of addressesOf(edit, kindsBackedUp('with-person'))) {
    if (owners.has(ownerOf(id)) && !rulesOf(kind.name).outlivesRemoval) edit.remove(kind, id);
  }
}

/**
 * Copies the chosen people's records from the file. For the people who weren't chosen, it copies
 * only the records that outlive a removal, such as requests for consent.
 */
function copyPeople(edit: Edit, file: Records, people: readonly PersonId[]): void {
  const chosen = new Set(people);
  const kept = new Edit(file);
  kept.removeAllUnder(...peopleIn(file).flatMap(({ id }) => (chosen.has(id) ? [] : id)));

  for (const { kind, id } of addressesOf(kept, kindsBackedUp('with-person'))) {
    // The phone's own copy of a request is kept, since it knows of any answer since the backup.
    const comes = rulesOf(kind.name).outlivesRemoval
      ? !edit.entry(kind, id)
      : chosen.has(ownerOf(id)) || kind === TYPING;
    if (comes) edit.put(kind, kept.get(kind, id), id);
  }
}

/**
 * Adds the file's Nos to the phone's. A No in the file counts against any earlier yes on the phone.
 */
function mergeNos(edit: Edit, file: Records): void {
  for (const [id, at] of Object.entries(file.get(WITHDRAWN) ?? {})) {
    const latest = Math.max(at, lastNoAt(edit, id) ?? 0);
    const consent = subjectOf(edit, id)?.consent;
    if (consent && consent.at <= at) recordNo(edit, id);
    setLastNo(edit, id, latest);
  }
  for (const kind of [UNPLACED_NOS, ANSWERED]) {
    const tokens = file.get(kind);
    if (tokens) edit.put(kind, [...new Set([...(edit.get(kind) ?? []), ...tokens])]);
  }
  attributeWaitingNos(edit);
}

/**
 * Restores what was chosen of a file, in one commit. A locked file is a backup. If it is all that
 * the phone then holds, it counts as the last backup, so that Halo doesn't ask for another.
 */
export function restoreFile(
  file: Snapshot,
  choices: Choices,
  isBackup: boolean,
): Promise<PersonId[] | null> {
  return vault.commit((edit) => {
    const onlyFromThisFile = !hasUnsavedChanges(edit) && !edit.entry(LAST_BACKUP);
    const people = restore(edit, file.records, choices);
    if (people && isBackup && onlyFromThisFile) noteBackup(edit, edit, file.madeAt);
    return people;
  });
}

/** Puts an empty vault in the place of one that can't be opened, to restore into. */
export function replaceUnreadableVault(): Promise<void> {
  return vault.startAfresh();
}
