/** Who one face is, judged on one frame alone. The rules of time come after this. */
import { faultOf } from '../face/faults';
import { isUsable, similarity } from '../face/fingerprint';
import { FINGERPRINT_LENGTH, type Face, type Fingerprint } from '../face/reading';
import {
  COULD_BE_SCORE,
  LOOK_ALIKE_SCORE,
  MIN_LEAD,
  NAMING_SCORE,
  POOR_FACE_PENALTY,
  SAME_PERSON_SCORE,
  type Strictness,
} from './thresholds';

export type { Strictness };

export interface Candidate {
  id: string;
  template: Fingerprint;
  strictness: Strictness;
}

/** Strong is enough to be named, weak only for "Could be". */
export type Match =
  { strength: 'strong' | 'weak'; id: string; score: number } | { strength: 'none' };

/** One person as the mean of their usable fingerprints, or null if they have none. */
export function templateOf(fingerprints: readonly Fingerprint[]): Fingerprint | null {
  const usable = fingerprints.filter(isUsable);
  const sum = new Float32Array(FINGERPRINT_LENGTH).map((_, index) =>
    usable.reduce((total, fingerprint) => total + (fingerprint[index] ?? 0), 0),
  );
  const length = Math.hypot(...sum);
  const template = sum.map((value) => value / length);
  return isUsable(template) ? template : null;
}

export function matchFace(
  { fingerprint, quality }: Pick<Face, 'fingerprint' | 'quality'>,
  candidates: readonly Candidate[],
): Match {
  if (!isUsable(fingerprint)) return { strength: 'none' };
  const [best, runnerUp] = candidates
    .filter(({ template }) => isUsable(template))
    .map((candidate) => ({ ...candidate, score: similarity(fingerprint, candidate.template) }))
    .sort((a, b) => b.score - a.score);

  const penalty = faultOf(quality) ? POOR_FACE_PENALTY : 0;
  if (!best || best.score < COULD_BE_SCORE + penalty) return { strength: 'none' };

  const isPastThreshold = best.score >= NAMING_SCORE[best.strictness] + penalty;
  const hasClearLead = !runnerUp || best.score - runnerUp.score >= MIN_LEAD;
  const strength = isPastThreshold && hasClearLead ? 'strong' : 'weak';
  return { strength, id: best.id, score: best.score };
}

/** Whether two people are too close to name either, or are one person added twice. */
export const areLookAlikes = (templateA: Fingerprint, templateB: Fingerprint): boolean =>
  similarity(templateA, templateB) >= LOOK_ALIKE_SCORE;

/** Lenient: it is for noticing a shot of somebody else among a person's photos. */
export const isSamePerson = (a: Fingerprint, b: Fingerprint): boolean =>
  similarity(a, b) >= SAME_PERSON_SCORE;
