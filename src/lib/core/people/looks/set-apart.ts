/** What tells one person from others, for Find's results, Practice and Today. */
import { traitLabel } from '$lib/core/traits/labels';
import { traitStatements, type TraitStatement } from '$lib/core/traits/read-traits';
import { listTraits, type Trait, type TraitKind } from '$lib/core/traits/traits';
import { fold } from '$lib/core/words/fold';
import { tokensOf } from '$lib/core/words/tokens';
import { CUE_KINDS, type CueKind } from '../details';
import { traitsOf, type Described } from './traits-of';

/** A trait or a cue, with its words for the screen. A cue's words are the user's own, whole. */
export type Distinction = { text: string } & ({ trait: Trait } | { cue: CueKind });

interface Candidate {
  distinction: Distinction;
  /** The kinds of trait that it speaks of. */
  kinds: TraitKind[];
  /** How many of the others have it too. */
  sharers: number;
}

/** Whether a cue has a word beyond those that state traits: "round" has, and "none" hasn't. */
function saysMore(text: string, statements: readonly TraitStatement[]): boolean {
  const stating = statements.flatMap(({ words, isDenied }) => (isDenied ? [] : words));
  const isStating = (at: number): boolean =>
    stating.some(({ start, end }) => start <= at && at < end);
  return stating.length === 0 || tokensOf(text).some(({ start }) => !isStating(start));
}

function traitCandidates(person: Described, others: readonly Described[]): Candidate[] {
  const theirTraits = others.map(traitsOf);
  return listTraits(traitsOf(person)).map((trait) => ({
    distinction: { trait, text: traitLabel(trait) },
    kinds: [trait.kind],
    sharers: theirTraits.filter((theirs) => theirs[trait.kind] === trait.value).length,
  }));
}

function cueCandidates(person: Described, others: readonly Described[]): Candidate[] {
  return CUE_KINDS.flatMap((cue) => {
    const text = person.cues[cue];
    const statements = traitStatements(text, cue);
    if (!text || !saysMore(text, statements)) return [];
    const key = fold(text);
    return {
      distinction: { cue, text },
      kinds: statements.flatMap(({ kind, isDenied }) => (isDenied ? [] : kind)),
      sharers: others.filter(({ cues }) => cues[cue] && fold(cues[cue]) === key).length,
    };
  });
}

/**
 * Somebody's traits and cues that at least one of the others lacks. Those that the fewest share come
 * first, and among those the traits, which are shorter and last longer. Of a cue and a trait read
 * from it, only the first is given.
 */
export function whatSetsApart(person: Described, others: readonly Described[]): Distinction[] {
  const candidates = [...traitCandidates(person, others), ...cueCandidates(person, others)]
    .filter(({ sharers }) => sharers < others.length)
    .sort((a, b) => a.sharers - b.sharers);
  const told = new Set<TraitKind>();
  const distinctions: Distinction[] = [];
  for (const { distinction, kinds } of candidates) {
    if (kinds.some((kind) => told.has(kind))) continue;
    distinctions.push(distinction);
    for (const kind of kinds) told.add(kind);
  }
  return distinctions;
}
