/** Who could be taken for whom. */
import type { Person } from '$lib/core/people/person';
import { likeness } from '$lib/core/traits/compare';
import { TRAIT_KINDS } from '$lib/core/traits/traits';
import { NEAREST_FROM_ANY_GROUP } from '../schedule-settings';
import type { Deck } from './deck';

/** How like a person somebody else is. In each measure, more is nearer. */
interface Nearness {
  other: Person;
  /** 1 if both are described, or neither is. A mix-up with a blank has no difference to show. */
  known: number;
  /** Traits shared − traits that clash. */
  traits: number;
  /** −(traits that differ, or that only one has). It is how alike their two figures are. */
  figure: number;
  /** Points in common, words too: the same coat, or the same accent. */
  points: number;
  /** 1 if they share a group. */
  group: number;
}

function nearnessOf(other: Person, person: Person, deck: Deck): Nearness {
  const [mine, theirs] = [deck.traitsOf(person.id), deck.traitsOf(other.id)];
  const theirPoints = deck.pointsOf(other.id);
  return {
    other,
    known: Number(deck.isDescribed(person.id) === deck.isDescribed(other.id)),
    traits: likeness(mine, theirs),
    figure: -TRAIT_KINDS.filter((kind) => mine[kind] !== theirs[kind]).length,
    points: [...deck.pointsOf(person.id)].filter((point) => theirPoints.has(point)).length,
    group: Number(other.groups.some((group) => person.groups.includes(group))),
  };
}

/** The nearest first, by the first measure. Each later one settles the ties that are left. */
function rankedBy(all: Nearness[], ...measures: Exclude<keyof Nearness, 'other'>[]): Person[] {
  return all
    .toSorted((a, b) => measures.reduce((order, one) => order || b[one] - a[one], 0))
    .map(({ other }) => other);
}

/**
 * The others, with those first whom the user is likeliest to take for this person. Their own groups
 * come first, and only the very nearest of all stand ahead of those. Sample names would stand out
 * beside real ones, so they come last.
 */
export function mostAlikeFirst(person: Person, among: readonly Person[], deck: Deck): Person[] {
  const others = among.filter(({ id }) => id !== person.id);
  const all = others
    .filter(({ sample }) => !sample === !person.sample)
    .map((other) => nearnessOf(other, person, deck));
  return [
    ...new Set([
      ...rankedBy(all, 'known', 'traits', 'group', 'points').slice(0, NEAREST_FROM_ANY_GROUP),
      ...rankedBy(all, 'known', 'figure', 'group', 'traits', 'points').slice(
        0,
        NEAREST_FROM_ANY_GROUP,
      ),
      ...rankedBy(all, 'group', 'known', 'traits', 'points', 'figure'),
      ...others,
    ]),
  ];
}
