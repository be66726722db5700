/** What tells one person from others, for Find's results, Practice and Today. */
import { traitLabel } from '$lib/core/traits/labels';
import { traitStatements, type TraitStatement } from '$lib/core/traits/read-traits';
import { listTraits, type Trait, type TraitKind } from '$lib/core/traits/traits';
import { fold } from '$lib/core/words/fold';
import { tokensOf } from '$lib/core/words/tokens';
import { CUE_KINDS, type CueKind } from '../details';
import { asCorrected } from './overruled';
import { oncePerLook, traitsOf, type Described } from './traits-of';

/** A trait or a cue, with its words for the screen. A cue's words are the user's own, whole. */
export type Distinction = { text: string } & ({ trait: Trait } | { cue: CueKind });

interface Candidate {
  /** A trait has no words yet, since those depend on the language on screen. */
  about: { trait: Trait } | { cue: CueKind; text: string };
  /** The kinds of trait that it speaks of. */
  kinds: TraitKind[];
}

/** Whether a cue has a word beyond those that state traits: "round" has, and "none" hasn't. */
function saysMore(text: string, statements: readonly TraitStatement[]): boolean {
  const stating = statements.flatMap(({ words, isDenied }) => (isDenied ? [] : words));
  const isStating = (at: number): boolean =>
    stating.some(({ start, end }) => start <= at && at < end);
  return stating.length === 0 || tokensOf(text).some(({ start }) => !isStating(start));
}

/** Somebody's traits and then their cues, each by a key that is the same for all who have it. */
const candidatesOf = oncePerLook((person): Map<string, Candidate> => {
  const traits = listTraits(traitsOf(person)).map((trait): [string, Candidate] => [
    `${trait.kind}=${trait.value}`,
    { about: { trait }, kinds: [trait.kind] },
  ]);
  const { cues } = asCorrected(person);
  const inWords = CUE_KINDS.flatMap((cue): [string, Candidate][] => {
    const text = cues[cue];
    const statements = traitStatements(text, cue);
    if (!text || !saysMore(text, statements)) return [];
    const kinds = statements.flatMap(({ kind, isDenied }) => (isDenied ? [] : kind));
    return [[`${cue}:${fold(text)}`, { about: { cue, text }, kinds }]];
  });
  return new Map([...traits, ...inWords]);
});

/**
 * Somebody's traits and cues that at least one of the others lacks. Those that the fewest share come
 * first, and among those the traits, which are shorter and last longer. Of a cue and a trait read
 * from it, only the first is given.
 */
export function whatSetsApart(person: Described, others: readonly Described[]): Distinction[] {
  const theirs = others.map(candidatesOf);
  const candidates = [...candidatesOf(person)]
    .map(([key, one]) => ({ ...one, sharers: theirs.filter((own) => own.has(key)).length }))
    .filter(({ sharers }) => sharers < others.length)
    .sort((a, b) => a.sharers - b.sharers);
  const told = new Set<TraitKind>();
  const distinctions: Distinction[] = [];
  for (const { about, kinds } of candidates) {
    if (kinds.some((kind) => told.has(kind))) continue;
    distinctions.push('trait' in about ? { ...about, text: traitLabel(about.trait) } : about);
    for (const kind of kinds) told.add(kind);
  }
  return distinctions;
}
