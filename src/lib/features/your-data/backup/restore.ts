/** Brings the chosen people from a snapshot into the vault, as part of one commit. */
import { holdLookAlikes } from '$lib/core/people/likeness';
import { MAX_PEOPLE } from '$lib/core/people/limits';
import { changePerson, WITHDRAWN } from '$lib/core/people/people';
import { PERSON, type Person, type PersonId } from '$lib/core/people/person';
import { dayOf } from '$lib/platform/time/day';
import type { Edit, Records } from '$lib/platform/vault/records';
import { actionsFor, arrivalsFrom, type Action, type Arrival } from './arrivals';
import { addressesOf, filedUnder, GENERAL_KINDS } from './contents';

export interface Choices {
  actions: Record<PersonId, Action>;
  /** Those who withdrew, and have now said yes again. */
  saidYesAgain: PersonId[];
  settings: boolean;
}

export interface RestorePlan {
  coming: Arrival[];
  replaced: Person[];
  /** By how many people the phone would be over its limit. */
  excess: number;
}

export function firstChoices(file: Records, phone: Records): Choices {
  const actions = arrivalsFrom(file, phone).map(
    (one) => [one.person.id, actionsFor(one)[0]] as const,
  );
  const inUse = phone.all(PERSON).some((person) => !person.sample);
  const settings = !inUse && addressesOf(file, GENERAL_KINDS).length > 0;
  return { actions: Object.fromEntries(actions), saidYesAgain: [], settings };
}

/** A choice that another tab has made out of date counts as a skip. */
export function planRestore(file: Records, phone: Records, choices: Choices): RestorePlan {
  const actionOf = (arrival: Arrival): Action => {
    const { id } = arrival.person;
    if (arrival.withdrew && !choices.saidYesAgain.includes(id)) return 'skip';
    return actionsFor(arrival).find((action) => action === choices.actions[id]) ?? 'skip';
  };
  const coming = arrivalsFrom(file, phone).filter((arrival) => actionOf(arrival) !== 'skip');
  const replaced = phone
    .all(PERSON)
    .filter((person) =>
      coming.some((arrival) => arrival.clash?.rival === person && actionOf(arrival) === 'replace'),
    );
  const staying = phone.all(PERSON).filter((person) => !replaced.includes(person));
  const after = [...staying, ...coming.map(({ person }) => person)].filter(({ sample }) => !sample);
  return { coming, replaced, excess: Math.max(0, after.length - MAX_PEOPLE) };
}

/** Returns who was restored, or null, having changed nothing, if they don't all fit. */
export function restore(edit: Edit, file: Records, choices: Choices): Person[] | null {
  const { coming, replaced, excess } = planRestore(file, edit, choices);
  if (excess > 0) return null;

  for (const { id } of replaced) clearAway(edit, file, id);
  const people = coming.map(({ person }) => person);
  const ids = people.map(({ id }) => id);
  const general = choices.settings ? addressesOf(file, GENERAL_KINDS) : [];
  for (const { kind, id } of [...filedUnder(file, ids), ...general]) {
    edit.put(kind, file.get(kind, id), id);
  }

  for (const { person, clash, withdrew } of coming) {
    if (withdrew) recordNewYes(edit, person);
    const wasHeld = clash?.rival.lookAlike && replaced.includes(clash.rival);
    if (wasHeld) changePerson(edit, person.id, { lookAlike: true });
    holdLookAlikes(edit, person.id);
  }
  return people;
}

/** Somebody who comes back under the same id keeps what no backup holds, such as their ledger. */
function clearAway(edit: Edit, file: Records, person: PersonId): void {
  if (!file.entry(PERSON, person)) edit.removeAllUnder(person);
  for (const { kind, id } of filedUnder(edit, [person])) edit.remove(kind, id);
}

function recordNewYes(edit: Edit, { id, isChild }: Person): void {
  changePerson(edit, id, { consent: { way: 'already', on: dayOf(), byGuardian: isChild } });
  edit.put(
    WITHDRAWN,
    (edit.get(WITHDRAWN) ?? []).filter((other) => other !== id),
  );
}
