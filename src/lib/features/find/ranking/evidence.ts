/** What one word or trait of a query says for or against one person. */
export interface Evidence {
  /** What it adds to their score, and what it takes away. */
  gain: number;
  cost: number;
  /** How much it counts among the things asked, and how much of that they meet. Both are 0 to 1. */
  asked: number;
  met: number;
  contradicts: boolean;
}

export const NO_EVIDENCE: Evidence = { gain: 0, cost: 0, asked: 0, met: 0, contradicts: false };

/** A match that few people have says more: rarity = ln(1 + people / holders). */
export const rarityOf = (holders: number, people: number): number =>
  Math.log(1 + people / Math.max(holders, 1));

/** The least coverage of somebody who fits. Two things of three are too few. */
const FITTING_COVERAGE = 0.7;

export const coverageOf = ({ asked, met }: Evidence): number => (asked > 0 ? met / asked : 0);

export const fits = (evidence: Evidence): boolean =>
  coverageOf(evidence) >= FITTING_COVERAGE && !evidence.contradicts;

const scoreOf = ({ gain, cost }: Evidence): number => gain - cost;

/** Orders those who fit before the others, and each of the two by score. */
export const byRank = (a: Evidence, b: Evidence): number =>
  Number(fits(b)) - Number(fits(a)) || scoreOf(b) - scoreOf(a);

export function summed(all: readonly Evidence[]): Evidence {
  const sum = { ...NO_EVIDENCE };
  for (const { gain, cost, asked, met, contradicts } of all) {
    sum.gain += gain;
    sum.cost += cost;
    sum.asked += asked;
    sum.met += met;
    sum.contradicts ||= contradicts;
  }
  return sum;
}
