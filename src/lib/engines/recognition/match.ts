/**
 * Works out who one face is from one frame alone. recognizer.ts then judges the matches over time.
 */
import { poornessOf } from '../face/faults';
import { isUsable } from '../face/fingerprint';
import type { Face } from '../face/reading';
import { crowdingOf, REGIONS } from './crowding';
import { agreementOf, isUsableTemplate, scoreOf, type Template } from './template';
import {
  ABOVE_MISTAKE,
  COULD_BE_SCORE,
  CROWDING,
  DRIFT,
  LOOK_ALIKE_SCORE,
  MIN_LEAD,
  NAMING_SCORE,
  POOR_FACE_PENALTY,
  SAME_PERSON_SCORE,
  type Strictness,
} from './thresholds';

export interface Candidate {
  id: string;
  template: Template;
  strictness: Strictness;
  /** The highest score of a face that the user said wasn't this person. */
  wrongScore?: number | null;
}

/**
 * A face's best candidate. A strong match is enough for a name, and a weak one only for "Could be".
 */
export interface Match {
  strength: 'strong' | 'weak';
  id: string;
  score: number;
}

export type MatchResult = Match | { strength: 'none' };

function namingScoreFor({ strictness, template }: Candidate, crowding: number): number {
  const drift = (1 - agreementOf(template)) * (DRIFT.alone + DRIFT.inCrowd * crowding ** 2);
  return NAMING_SCORE[strictness] + drift;
}

/**
 * Finds the candidate that a face is most like, and says how strongly. `margin` is added to the
 * threshold for a strong match.
 */
export function matchFace(
  { fingerprint, quality }: Pick<Face, 'fingerprint' | 'quality'>,
  candidates: readonly Candidate[],
  margin = 0,
  regions = REGIONS,
): MatchResult {
  if (!isUsable(fingerprint)) return { strength: 'none' };
  const [best, ...others] = candidates
    .filter(({ template }) => isUsableTemplate(template))
    .map((candidate) => ({ ...candidate, score: scoreOf(fingerprint, candidate.template) }))
    .sort((a, b) => b.score - a.score);

  if (!best) return { strength: 'none' };
  const crowding = crowdingOf(
    fingerprint,
    best.template,
    others.map(({ template }) => template),
    regions,
  );
  const allowance = POOR_FACE_PENALTY * poornessOf(quality) + CROWDING.share * crowding;
  if (best.score < COULD_BE_SCORE + allowance) return { strength: 'none' };

  const threshold = Math.max(
    namingScoreFor(best, crowding) + allowance,
    (best.wrongScore ?? 0) + ABOVE_MISTAKE,
  );
  const isPastThreshold = best.score >= threshold + margin;
  const hasClearLead = others.every(({ score }) => best.score - score >= MIN_LEAD);
  // A covered face is never strong: with half of it hidden, an unknown face can score as high as a
  // known one.
  const strength = isPastThreshold && hasClearLead && !quality.isCovered ? 'strong' : 'weak';
  return { strength, id: best.id, score: best.score };
}

/**
 * Whether two people are too alike to name either, or are one person added twice. `others` are the
 * templates of everybody else.
 */
export function areLookAlikes(
  a: Template,
  b: Template,
  others: readonly Template[],
  regions = REGIONS,
): boolean {
  const score = scoreOf(a, b);
  // Crowding only raises the threshold, and costs a pass over everybody, so most pairs skip it.
  if (score < LOOK_ALIKE_SCORE) return false;
  return score >= LOOK_ALIKE_SCORE + CROWDING.share * crowdingOf(a, b, others, regions);
}

/**
 * The score of two faces, less what their regions add. It is for comparing two faces without the
 * user's other people.
 */
const scoreBeyondCrowding = (a: Template, b: Template, regions = REGIONS): number =>
  scoreOf(a, b) - CROWDING.share * crowdingOf(a, b, [], regions);

/** Whether a face is close enough to a template for "Could be". */
export const couldBe = (face: Template, template: Template, regions = REGIONS): boolean =>
  scoreBeyondCrowding(face, template, regions) >= COULD_BE_SCORE;

/**
 * Whether two faces may be one person. The test is lenient, and is for noticing somebody else among
 * a person's photos, or on a track.
 */
export const isSamePerson = (a: Template, b: Template): boolean =>
  scoreBeyondCrowding(a, b) >= SAME_PERSON_SCORE;
