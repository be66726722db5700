/** Which names are right for a card, and which to offer beside them. */
import type { Person } from '$lib/core/people/person';
import { compareNames, type Agreement } from '$lib/core/words/compare';
import type { NameCard } from './cards';
import { sampled, shuffled } from './shuffle';

/** How many names are offered: few enough to take in at a glance. */
const NAMES_TO_PICK_FROM = 4;

/**
 * How many people are drawn for the wrong names. It is more than are offered, since some may be
 * right answers too.
 */
const CANDIDATES = 12;

const namesOf = (people: readonly Person[]): string[] =>
  people.flatMap(({ name, alsoCalled }) => [name, ...alsoCalled]);

export function judgeName(answer: string, card: NameCard, people: readonly Person[]): Agreement {
  const right = namesOf([card.person, ...card.alsoFits]);
  const others = namesOf(people).filter((name) => !right.includes(name));
  const agreements = right.map((name) => compareNames(answer, name, others));
  return (['right', 'close'] as const).find((best) => agreements.includes(best)) ?? 'wrong';
}

/**
 * The card's name among a few wrong ones. Sample names would stand out beside real ones, so come
 * last.
 */
export function namesToPick(card: NameCard, people: readonly Person[]): string[] {
  const isAlike = ({ sample }: Person): boolean => !sample === !card.person.sample;
  const names = new Set([card.person.name]);
  for (const pool of [people.filter(isAlike), people]) {
    for (const { name } of sampled(pool, CANDIDATES)) {
      if (names.size < NAMES_TO_PICK_FROM && judgeName(name, card, []) !== 'right') names.add(name);
    }
  }
  return shuffled([...names]);
}
