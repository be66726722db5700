/** What the user chooses in a restore, and what follows from it. */
import { MAX_FACES, MAX_PEOPLE } from '$lib/core/people/limits';
import { PERSON, type PersonId } from '$lib/core/people/person';
import type { JoinTerms } from '$lib/features/joining/joining';
import { HISTORY } from '$lib/platform/vault/history';
import type { Records } from '$lib/platform/vault/records';
import { addressesOf, isSample, type Address, type Snapshot } from '../backup/contents';
import { kindsBackedUp } from '../record-kinds';
import { actionsFor, type Action, type Arrival } from './arrivals';
import type { Comparison, RestoreManner } from './comparison';

export interface Choices extends RestoreManner {
  /** The action for each person. Anybody who isn't here gets their default. */
  actions: Partial<Record<PersonId, Action>>;
  /** The answers to each person's conflicts. */
  settled: Record<PersonId, JoinTerms['settled']>;
  /** Those who withdrew, and have now said yes again. */
  saidYesAgain: PersonId[];
  cards: boolean;
  /** Whether the settings are restored, and the language with them. */
  settings: boolean;
}

/** The helper's cards in the file that this phone has neither kept nor thrown away. */
export function newCards({ file, phone, manner }: Comparison): Address[] {
  return addressesOf(file, kindsBackedUp('cards')).filter(
    ({ kind, id }) => !phone.entry(kind, id) && (manner.goesBack || !phone.entry(HISTORY, id)),
  );
}

export function hasSettings({ records, language }: Snapshot): boolean {
  return language !== null || addressesOf(records, kindsBackedUp('settings')).length > 0;
}

export function firstChoices(snapshot: Snapshot, phone: Records): Choices {
  const inUse = phone.all(PERSON).some((person) => !person.sample);
  return {
    goesBack: false,
    holdsSound: !!snapshot.isBackup,
    actions: {},
    settled: {},
    saidYesAgain: [],
    cards: true,
    settings: !inUse && hasSettings(snapshot),
  };
}

/** What happens to somebody. A choice that another tab has made out of date gives way to the default. */
export function actionOf(arrival: Arrival, choices: Choices): Action {
  const { id } = arrival.person;
  const saidYes = choices.saidYesAgain.includes(id);
  if (arrival.withdrew && !saidYes) return 'skip';
  const actions = actionsFor(arrival);
  const usual = saidYes && !arrival.clash ? 'add' : actions[0];
  return actions.find((action) => action === choices.actions[id]) ?? usual;
}

/** By how many the phone would be over each limit. */
export function excessOf(
  arrivals: readonly Arrival[],
  { file, phone }: Comparison,
  choices: Choices,
): { people: number; faces: number } {
  const people = new Set(phone.all(PERSON).flatMap((one) => (one.sample ? [] : one.id)));
  const faces = new Set(phone.all(PERSON).flatMap(({ id, face }) => (face ? id : [])));
  for (const arrival of arrivals.filter(({ person }) => !isSample(person))) {
    const action = actionOf(arrival, choices);
    const coming = action === 'skip' ? undefined : file.get(PERSON, arrival.person.id);
    const { id } = (action === 'merge' && arrival.clash?.rival) || arrival.person;
    if (action === 'remove' || arrival.into) for (const set of [people, faces]) set.delete(id);
    if (!coming || (arrival.state === 'same' && !people.has(id))) continue;
    people.add(id);
    if (coming.face && arrival.state !== 'same') faces.add(id);
  }
  return {
    people: Math.max(0, people.size - MAX_PEOPLE),
    faces: Math.max(0, faces.size - MAX_FACES),
  };
}
