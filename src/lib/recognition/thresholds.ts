/** Bars for the similarity of two fingerprints. docs/accuracy.md has the measurements behind them. */

export type Strictness = 'careful' | 'balanced' | 'relaxed';

export const DEFAULT_STRICTNESS: Strictness = 'balanced';

export const NAMING_SCORE: Readonly<Record<Strictness, number>> = {
  careful: 0.7,
  balanced: 0.64,
  relaxed: 0.61,
};
export const COULD_BE_SCORE = 0.55;
export const POOR_FACE_PENALTY = 0.05;
export const MIN_LEAD = 0.1;
export const LOOK_ALIKE_SCORE = 0.6;
export const SAME_PERSON_SCORE = 0.35;
