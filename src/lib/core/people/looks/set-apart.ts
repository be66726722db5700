/** What tells one person from others, for Find's results, Practice and Today. */
import { traitLabel } from '$lib/core/traits/labels';
import { listTraits, type Trait } from '$lib/core/traits/traits';
import { fold } from '$lib/core/words/fold';
import { CUE_KINDS, type CueKind } from '../details';
import { traitsOf, type Described } from './traits-of';

/** A trait or a cue, with its words for the screen. A cue's words are the user's own, whole. */
export type Distinction = { text: string } & ({ trait: Trait } | { cue: CueKind });

/**
 * Somebody's traits and cues that at least one of the others lacks. Those that the fewest share come
 * first, and among those the traits, which are shorter and last longer.
 */
export function whatSetsApart(person: Described, others: readonly Described[]): Distinction[] {
  const theirTraits = others.map(traitsOf);
  const traits = listTraits(traitsOf(person)).map((trait) => ({
    distinction: { trait, text: traitLabel(trait) },
    sharers: theirTraits.filter((theirs) => theirs[trait.kind] === trait.value).length,
  }));
  const cues = CUE_KINDS.filter((cue) => person.cues[cue]).map((cue) => ({
    distinction: { cue, text: person.cues[cue] },
    sharers: others.filter(({ cues }) => fold(cues[cue]) === fold(person.cues[cue])).length,
  }));
  return [...traits, ...cues]
    .filter(({ sharers }) => sharers < others.length)
    .sort((a, b) => a.sharers - b.sharers)
    .map(({ distinction }) => distinction);
}
