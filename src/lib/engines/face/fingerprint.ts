/** The arithmetic of fingerprints. */
import { FINGERPRINT_LENGTH, type Fingerprint } from './reading';

const UNIT_TOLERANCE = 0.01;

/** The cosine: 1 for the same picture, near 0 for two people. */
export function similarity(a: Fingerprint, b: Fingerprint): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] ?? NaN) * (b[index] ?? NaN);
  return sum;
}

export function atUnitLength(values: Float32Array): Fingerprint {
  const length = Math.sqrt(similarity(values, values));
  return values.map((value) => value / length);
}

/** False for one of another length, or one that holds NaN or only zeros. */
export const isUsable = (fingerprint: Fingerprint): boolean =>
  fingerprint.length === FINGERPRINT_LENGTH &&
  Math.abs(similarity(fingerprint, fingerprint) - 1) < UNIT_TOLERANCE;

/** Not at unit length: it is shorter the more they differ. */
export function weightedMean(
  fingerprints: readonly Fingerprint[],
  weights: readonly number[] = fingerprints.map(() => 1),
): Float32Array {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return new Float32Array(FINGERPRINT_LENGTH).map(
    (_, index) =>
      fingerprints.reduce((sum, one, at) => sum + (one[index] ?? NaN) * (weights[at] ?? NaN), 0) /
      total,
  );
}
