/** Weighs a trait that is asked for against somebody's own. Unknown is neutral, and a clash costs. */
import type { Trait, TraitKind, Traits, TraitValue } from '$lib/core/traits/traits';
import type { FindEntry } from './entry';
import { NO_EVIDENCE, rarityOf, type Evidence } from './evidence';
import { presumedFrom } from './presumed';

export interface TraitEvidence extends Evidence {
  /** The gain of somebody who plainly has the trait. */
  fullGain: number;
}

export type TraitJudge = (trait: Trait) => (entry: FindEntry) => TraitEvidence;

/**
 * The cost of a clash, on the scale of a rarity. It is highest for what is seldom mistaken and seldom
 * changes.
 */
const CLASH_COST: Record<TraitKind, number> = {
  who: 3,
  age: 2.5,
  height: 2,
  build: 2,
  hairColour: 2,
  hairLength: 2,
  hairForm: 1.2,
  headwear: 1.2,
  beard: 2,
  glasses: 2,
  aid: 1.2,
};

/** The values of which one is easily taken for the other. */
const NEIGHBOURS: Partial<Record<TraitKind, [TraitValue, TraitValue][]>> = {
  age: [
    ['child', 'young'],
    ['young', 'middle'],
    ['middle', 'older'],
  ],
  hairColour: [
    ['black', 'brown'],
    ['brown', 'red'],
    ['brown', 'blonde'],
    ['blonde', 'grey'],
    ['red', 'bright'],
  ],
  hairLength: [['bald', 'short']],
  hairForm: [['tied', 'braided']],
  beard: [['moustache', 'beard']],
};

/** The share of its weight that a trait keeps when it is less than plain. */
const SHARE = { neighbour: 0.3, presumed: 0.7, earlier: 0.5, unsaid: 0.5 } as const;

function costOf({ kind, value }: Trait, own: TraitValue): number {
  const isNeighbour = NEIGHBOURS[kind]?.some((pair) => pair.includes(value) && pair.includes(own));
  return CLASH_COST[kind] * (isNeighbour ? SHARE.neighbour : 1);
}

/** Somebody's stated traits, with those that are presumed of them. */
function likelyTraitsOf({ traits, texts, isChild }: FindEntry): Traits {
  const hinting = texts.filter(
    ({ field, until }) => !until && (field === 'note' || field === 'clothes'),
  );
  const presumed = presumedFrom(
    traits,
    hinting.map(({ text }) => text),
  );
  return { ...presumed, ...(isChild && { age: 'child' }), ...traits };
}

function evidenceFor(
  trait: Trait,
  likely: ReadonlyMap<FindEntry, Traits>,
): Map<FindEntry, TraitEvidence> {
  const { kind, value } = trait;
  const holders = [...likely.values()].filter((traits) => traits[kind] === value).length;
  // Far more people are men, or have no glasses, than have it written down.
  const isCommonplace = kind === 'who' || value === 'none';
  const fullGain = rarityOf(Math.max(holders, isCommonplace ? likely.size / 2 : 0), likely.size);

  function weigh(entry: FindEntry, own: TraitValue | undefined): Partial<Evidence> {
    const isStated = !!entry.traits[kind];
    const share = isStated ? 1 : SHARE.presumed;
    if (own === value) return { gain: fullGain * share, met: share };
    if (entry.earlierLooks.some(({ traits }) => traits[kind] === value))
      return { gain: fullGain * SHARE.earlier, met: 1 };
    if (own) return { cost: costOf(trait, own) * share, contradicts: isStated };
    return isCommonplace ? { asked: SHARE.unsaid } : {};
  }

  return new Map(
    [...likely].map(([entry, traits]) => {
      const {
        gain = 0,
        cost = 0,
        asked = 1,
        met = 0,
        contradicts = false,
      } = weigh(entry, traits[kind]);
      return [entry, { gain, cost, asked, met, contradicts, fullGain }];
    }),
  );
}

/** Makes the function that weighs one trait for any of these people. It weighs each trait once. */
export function traitJudge(entries: readonly FindEntry[]): TraitJudge {
  const likely = new Map(entries.map((entry) => [entry, likelyTraitsOf(entry)]));
  const weighed = new Map<string, Map<FindEntry, TraitEvidence>>();
  return (trait) => {
    const id = `${trait.kind} ${trait.value}`;
    const evidence = weighed.get(id) ?? evidenceFor(trait, likely);
    weighed.set(id, evidence);
    return (entry) => evidence.get(entry) ?? { ...NO_EVIDENCE, fullGain: 0 };
  };
}
