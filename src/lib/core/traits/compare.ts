/** How alike two people are, what differs between them, and which question best splits a set. */
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { listTraits, TRAIT_KINDS, type Trait, type TraitKind, type Traits } from './traits';
import type { TraitValue } from './traits';

/** Whether both people have a value for this kind, and the values differ. */
const clash = (one: Traits, other: Traits, kind: TraitKind): boolean =>
  !!one[kind] && !!other[kind] && one[kind] !== other[kind];

/**
 * likeness = traits shared − traits that clash. A trait known of only one of the two counts neither
 * way, since the user may simply not have noted it.
 */
export function likeness(one: Traits, other: Traits): number {
  let score = 0;
  for (const kind of TRAIT_KINDS) {
    if (one[kind] && other[kind]) score += one[kind] === other[kind] ? 1 : -1;
  }
  return score;
}

/** The traits of `one` that `other` isn't known to share, with those that clash first. */
export function differences(one: Traits, other: Traits): Trait[] {
  const unshared = listTraits(one).filter(({ kind, value }) => other[kind] !== value);
  return unshared.toSorted(
    (a, b) => Number(clash(one, other, b.kind)) - Number(clash(one, other, a.kind)),
  );
}

export interface TraitQuestion {
  kind: TraitKind;
  /** The answers that fit somebody, the commonest first. */
  values: TraitValue[];
}

/**
 * How many pairs of people an answer about this kind would tell apart. A pair with two different
 * values counts in full, and one with a value and a gap counts half.
 */
function pairsSplit(people: readonly Traits[], sizes: readonly number[]): number {
  const known = sizes.reduce((sum, size) => sum + size, 0);
  const samePairs = sizes.reduce((sum, size) => sum + size * size, 0);
  return (known * known - samePairs) / 2 + (known * (people.length - known)) / 2;
}

/** The question that tells the most pairs of these people apart, if any question tells one. */
export function bestQuestion(
  people: readonly Traits[],
  asked: readonly TraitKind[] = [],
): TraitQuestion | undefined {
  const questions = TRAIT_KINDS.filter((kind) => !asked.includes(kind)).map((kind) => {
    const answers = [...groupedBy(people, (traits) => (traits[kind] ? [traits[kind]] : []))];
    answers.sort(([, a], [, b]) => b.length - a.length);
    const sizes = answers.map(([, holders]) => holders.length);
    return { kind, values: answers.map(([value]) => value), split: pairsSplit(people, sizes) };
  });
  const [best] = questions.filter(({ split }) => split > 0).sort((a, b) => b.split - a.split);
  return best && { kind: best.kind, values: best.values };
}
