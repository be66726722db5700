/** Thresholds for the score of two fingerprints. docs/benchmarks.md has their measurements. */

export const STRICTNESSES = ['careful', 'balanced', 'relaxed'] as const;
export type Strictness = (typeof STRICTNESSES)[number];

export const DEFAULT_STRICTNESS: Strictness = 'balanced';

/**
 * The score that a name needs, for somebody who resembles nobody else. Even Relaxed must name at
 * most 1 unknown face in 1,000.
 */
export const NAMING_SCORE: Readonly<Record<Strictness, number>> = {
  careful: 0.66,
  balanced: 0.61,
  relaxed: 0.6,
};

export const CROWDING = {
  /**
   * Every threshold rises by this share of the crowding. With crowding c, a score of 0.6 becomes
   * c + 0.6 (1 − c), which is 0.4 c more.
   */
  share: 0.4,
  /**
   * The most crowding that counts. It is capped for the sake of a family, whose likeness says
   * little about anybody else.
   */
  most: 0.25,
  /**
   * The crowding that is put down to chance, and subtracted. Three in four faces of a mixed set
   * share less than this with the regions. The thresholds were set on such faces, and so allow for
   * it already.
   */
  chance: 0.05,
} as const;

/**
 * A mean of differing photos drifts towards what faces have in common, and in a crowd that is more.
 * The naming threshold rises by (1 − agreement) × (alone + inCrowd × crowding²).
 */
export const DRIFT = { alone: 0.1, inCrowd: 3 } as const;

/**
 * The score that "Could be" needs. Nearly every view of an added person reaches it, and under 1
 * unknown press photo in 100.
 */
export const COULD_BE_SCORE = 0.55;

/** Dark, small, turned and blurred faces are weaker evidence. Thresholds rise by up to this. */
export const POOR_FACE_PENALTY = 0.03;

/** How far the best person must be ahead of the next. */
export const MIN_LEAD = 0.1;

/**
 * The score from which two people count as look-alikes. It lies between the most that two unrelated
 * people score and the least that one person added twice scores.
 */
export const LOOK_ALIKE_SCORE = 0.62;

/**
 * The score from which two faces may be one person. Two photos of one person pass it 99 times in
 * 100, and two of different people once.
 */
export const SAME_PERSON_SCORE = 0.35;

/**
 * The score from which two frames may be averaged. Frames of one face pass it through heavy noise,
 * and no two people come anywhere near it.
 */
export const POOLING_SCORE = 0.85;

/** How far past its threshold a match must be for Halo to learn from it unasked. */
export const LEARNING_MARGIN = 0.03;

/** After "Wrong person?", the threshold stands this far over the score that misled it. */
export const ABOVE_MISTAKE = 0.02;

/**
 * How far the naming threshold rises for a group photo, which has no second frame to check and many
 * faces to be wrong about.
 */
export const GROUP_PHOTO_MARGIN = 0.04;
