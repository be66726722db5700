/** Which names are right for a card, and which to offer beside them. */
import type { Person } from '$lib/core/people/person';
import { meansName } from './answer';
import type { NameCard } from './cards';
import { shuffled } from './shuffle';

/** Few enough to take in at a glance. */
const NAMES_TO_PICK_FROM = 4;

const namesOf = (people: readonly Person[]): string[] => people.map(({ name }) => name);

export function isRight(answer: string, card: NameCard, people: readonly Person[]): boolean {
  const right = namesOf([card.person, ...card.alsoFits]);
  const others = namesOf(people).filter((name) => !right.includes(name));
  return right.some((name) => meansName(answer, name, others));
}

/** The card's name among a few wrong ones. Sample names would stand out beside real ones, so come last. */
export function namesToPick(card: NameCard, people: readonly Person[]): string[] {
  const isOdd = ({ sample }: Person): number => Number(!sample !== !card.person.sample);
  const wrong = namesOf(shuffled(people).sort((a, b) => isOdd(a) - isOdd(b))).filter(
    (name) => !isRight(name, card, people),
  );
  return shuffled([card.person.name, ...new Set(wrong)].slice(0, NAMES_TO_PICK_FROM));
}
