/** Bars for the similarity of two fingerprints. docs/benchmarks.md has the measurements behind them. */

export const STRICTNESSES = ['careful', 'balanced', 'relaxed'] as const;
export type Strictness = (typeof STRICTNESSES)[number];

export const DEFAULT_STRICTNESS: Strictness = 'balanced';

/**
 * The score that a name needs, for somebody whose photos agree fully. Even Relaxed must name at most
 * 1 unknown face in 1,000.
 */
export const NAMING_SCORE: Readonly<Record<Strictness, number>> = {
  careful: 0.71,
  balanced: 0.66,
  relaxed: 0.64,
};

/** Photos that agree less than this lower the bar no further: to 0.61 when Balanced. */
export const LEAST_AGREEMENT_ALLOWED_FOR = 0.85;

/**
 * In some communities unrelated faces score 0.2 on average, and not 0, and so do strangers. The bar
 * for that starts this far under the naming score, and rises by this share of the crowding.
 */
export const CROWDING = { allowance: 0.06, share: 0.4 } as const;

/** Nearly every view of an added person reaches this, and under 1 unknown press photo in 100. */
export const COULD_BE_SCORE = 0.55;

/** Dark, small, turned and blurred faces are weaker evidence, so their bars rise by up to this. */
export const POOR_FACE_PENALTY = 0.05;

/** How far the best person must be ahead of the next. */
export const MIN_LEAD = 0.1;

/** Between what two unrelated people score at most and what one person added twice scores at least. */
export const LOOK_ALIKE_SCORE = 0.62;

/** Two photos of one person pass this 99 times in 100, and two of different people once. */
export const SAME_PERSON_SCORE = 0.35;

/** Frames of one face pass this through heavy noise. No two people come anywhere near it. */
export const POOLING_SCORE = 0.85;
