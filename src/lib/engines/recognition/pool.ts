/** Averages a poor face's last few fingerprints, so that a sensor's noise cancels out. */
import { poornessOf } from '../face/faults';
import { atUnitLength, similarity, weightedMean } from '../face/fingerprint';
import type { Face, Fingerprint } from '../face/reading';
import { POOLING_SCORE } from './thresholds';

export type PooledView = Pick<Face, 'fingerprint' | 'quality'>;

/** How many views are averaged: half a second of reads. Five gave no more names than three. */
export const POOLED_VIEWS = 3;

/** A view's weight in the average. The poorest view counts half as much as a good one. */
const weightOf = ({ quality }: PooledView): number => 1 - poornessOf(quality) / 2;

/**
 * The newest fingerprint, averaged with earlier ones if its view is poor. Only views that are
 * almost the same join it, so a face that takes another's spot is judged alone from its first read.
 */
export function pooledFingerprint(newest: PooledView, earlier: readonly PooledView[]): Fingerprint {
  const { fingerprint, quality } = newest;
  const alike = earlier.filter(
    (view) => similarity(view.fingerprint, fingerprint) >= POOLING_SCORE,
  );
  if (poornessOf(quality) === 0 || alike.length === 0) return fingerprint;

  const views = [newest, ...alike];
  return atUnitLength(
    weightedMean(
      views.map((view) => view.fingerprint),
      views.map(weightOf),
    ),
  );
}
