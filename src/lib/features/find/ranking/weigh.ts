/** Sums what a query's words and traits say for and against one person. */
import { listTraits, type TraitKind, type Traits } from '$lib/core/traits/traits';
import { LIKENESS } from '../words/terms';
import type { FindEntry } from './entry';
import { summed, type Evidence } from './evidence';
import type { FindQuery } from './query';
import type { TraitEvidence, TraitJudge } from './trait-evidence';
import type { WordEvidence } from './word-evidence';

/** The weight of a word whose trait has matched too. It tells a ponytail from a bun. */
const WORDING_WEIGHT = 0.3;
/** The weight of a clash with what the query only implies, as a beard implies a man. */
const IMPLIED_WEIGHT = 0.5;

const isTheirName = ({ match }: WordEvidence): boolean =>
  match?.source.field === 'name' && match.likeness === LIKENESS.same;

/** Joins the evidence of a trait with that of the typed words that state it, so that it counts once. */
function withWording(
  kind: TraitKind,
  trait: TraitEvidence,
  wording: readonly WordEvidence[],
): Evidence {
  if (!wording.some(({ match }) => match)) return trait;
  // For Tom Short, "short" is no height.
  const name = wording.find(isTheirName);
  if (name) return name;
  const gain = Math.max(0, ...wording.map((word) => word.gain));
  const met = Math.max(0, ...wording.map((word) => word.met));
  // "Guy" for "man" says nothing more about anybody.
  if (trait.met > 0)
    return kind === 'who' ? trait : { ...trait, gain: trait.gain + WORDING_WEIGHT * gain };
  // Hair can be both curly and tied, although only one of the two is its trait.
  const isBoth = kind === 'hairForm' && met === 1;
  if (trait.cost > 0 && !isBoth) return trait;
  // Their words may say what no trait was read from.
  return {
    gain: Math.min(gain, trait.fullGain),
    cost: 0,
    asked: Math.max(trait.asked, met),
    met,
    contradicts: false,
  };
}

/** Makes the function that sums the evidence for somebody, when these traits are wanted. */
export function weigher(
  query: FindQuery,
  wanted: Traits,
  judgeOf: TraitJudge,
): (entry: FindEntry, words: readonly WordEvidence[]) => Evidence {
  const asked = listTraits(wanted).map((trait) => ({
    kind: trait.kind,
    isTyped: query.traits[trait.kind] === trait.value,
    judge: judgeOf(trait),
  }));
  const implied = listTraits(query.presumed)
    .filter(({ kind }) => !wanted[kind])
    .map(judgeOf);

  return (entry, words) => {
    const traits = asked.map(({ kind, isTyped, judge }) => {
      const wording = words.filter(({ word }) => isTyped && word.kinds.includes(kind));
      return withWording(kind, judge(entry), wording);
    });
    const others = words.filter(({ word }) => !word.kinds.some((kind) => wanted[kind]));
    const sum = summed([...traits, ...others]);
    for (const judge of implied) sum.cost += IMPLIED_WEIGHT * judge(entry).cost;
    return sum;
  };
}
