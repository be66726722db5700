/** Which names are right for a card, and which to offer beside them. */
import { detailAgainst, numberAmong } from '$lib/core/people/display/namesakes';
import type { Person } from '$lib/core/people/person';
import { compareNames, type Agreement } from '$lib/core/words/compare';
import { fold } from '$lib/core/words/fold';
import { NAMES_TO_PICK_FROM } from '../schedule-settings';
import { shuffled } from '../shuffle';
import type { Deck } from './deck';
import { mostAlikeFirst } from './look-alikes';

export interface NameChoice {
  person: Person;
  /** Their name, and what tells them from anybody beside them who has it too. */
  label: string;
}

const namesOf = ({ name, alsoCalled }: Person): string[] => [name, ...alsoCalled];

export function judgeName(answer: string, person: Person, people: readonly Person[]): Agreement {
  const right = namesOf(person);
  const others = people.flatMap(namesOf).filter((name) => !right.includes(name));
  const agreements = right.map((name) => compareNames(answer, name, others));
  return (['right', 'close'] as const).find((best) => agreements.includes(best)) ?? 'wrong';
}

/** Whom a wrong name belongs to. Of several people, it is taken for the one most like this person. */
export function ownerOfName(answer: string, person: Person, deck: Deck): Person | undefined {
  const named = deck.people.filter((other) => judgeName(answer, other, []) === 'right');
  return mostAlikeFirst(person, named, deck)[0];
}

const namesakesOf = (person: Person, people: readonly Person[]): Person[] =>
  people.filter(({ id, name }) => id !== person.id && fold(name) === fold(person.name));

/**
 * Somebody's name among these people. Beside a namesake it has a detail that the namesake lacks: if
 * there is one, a detail that isn't about their looks, so that it doesn't answer the card. With no
 * detail at all it has a number.
 */
export function labelAmong(person: Person, people: readonly Person[]): string {
  const namesakes = namesakesOf(person, people);
  if (namesakes.length === 0) return person.name;
  const detail = detailAgainst(person, namesakes) ?? numberAmong(person, [person, ...namesakes]);
  return `${person.name} (${detail})`;
}

/** Whether no two of these would differ by a number alone, which the user couldn't pick by. */
function canBePicked(people: readonly Person[]): boolean {
  const wordsFor = (one: Person): string =>
    fold(`${one.name} ${detailAgainst(one, namesakesOf(one, people)) ?? ''}`);
  return new Set(people.map(wordsFor)).size === people.length;
}

export const labelledChoices = (people: readonly Person[]): NameChoice[] =>
  people.map((person) => ({ person, label: labelAmong(person, people) }));

/**
 * Somebody's name among those of their look-alikes, in a random order. Those whom the user has
 * `mixedUp` with them come before any other.
 */
export function namesToPick(
  person: Person,
  among: readonly Person[],
  deck: Deck,
  mixedUp: readonly Person[] = [],
): NameChoice[] {
  const offered = [person];
  for (const other of new Set([...mixedUp, ...mostAlikeFirst(person, among, deck)])) {
    if (offered.length === NAMES_TO_PICK_FROM) break;
    if (canBePicked([...offered, other])) offered.push(other);
  }
  return shuffled(labelledChoices(offered));
}
