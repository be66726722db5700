/** Who one face is, judged on one frame alone. The rules of time come after this. */
import { poornessOf } from '../face/faults';
import { isUsable } from '../face/fingerprint';
import type { Face } from '../face/reading';
import { agreementOf, isUsableTemplate, scoreOf, type Template } from './template';
import {
  COULD_BE_SCORE,
  CROWDING,
  LEAST_AGREEMENT_ALLOWED_FOR,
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
}

/** Strong is enough to be named, weak only for "Could be". */
export interface Match {
  strength: 'strong' | 'weak';
  id: string;
  score: number;
}

type MatchResult = Match | { strength: 'none' };

/** Somebody whose own photos differ will differ from them again, so their bar is a little lower. */
const namingScoreFor = ({ strictness, template }: Candidate): number =>
  NAMING_SCORE[strictness] *
  Math.sqrt(Math.max(agreementOf(template), LEAST_AGREEMENT_ALLOWED_FOR));

type Scored = Candidate & { score: number };

/** How much the face, and the person whom it seems to be, resemble everybody else. */
function crowdingOf({ template }: Candidate, others: readonly Scored[]): number {
  const sum = others.reduce(
    (total, other) => total + other.score + scoreOf(template, other.template),
    0,
  );
  return sum / (2 * Math.max(1, others.length));
}

function standsOut(best: Scored, others: readonly Scored[], penalty: number): boolean {
  // A mean of differing photos drifts towards what a whole community has in common.
  const discounted = (best.score - penalty) * agreementOf(best.template) ** 0.25;
  const bar = NAMING_SCORE[best.strictness] - CROWDING.allowance;
  return discounted >= bar + CROWDING.share * crowdingOf(best, others);
}

export function matchFace(
  { fingerprint, quality }: Pick<Face, 'fingerprint' | 'quality'>,
  candidates: readonly Candidate[],
): MatchResult {
  if (!isUsable(fingerprint)) return { strength: 'none' };
  const [best, ...others] = candidates
    .filter(({ template }) => isUsableTemplate(template))
    .map((candidate) => ({ ...candidate, score: scoreOf(fingerprint, candidate.template) }))
    .sort((a, b) => b.score - a.score);

  const penalty = POOR_FACE_PENALTY * poornessOf(quality);
  if (!best || best.score < COULD_BE_SCORE + penalty) return { strength: 'none' };

  const isPastThreshold =
    best.score >= namingScoreFor(best) + penalty && standsOut(best, others, penalty);
  const hasClearLead = others.every(({ score }) => best.score - score >= MIN_LEAD);
  // With half of it hidden, an unknown face can score as high as a known one.
  const strength = isPastThreshold && hasClearLead && !quality.isCovered ? 'strong' : 'weak';
  return { strength, id: best.id, score: best.score };
}

/** Whether two people are too close to name either, or are one person added twice. */
export const areLookAlikes = (a: Template, b: Template): boolean =>
  scoreOf(a, b) >= LOOK_ALIKE_SCORE;

/** Lenient: it is for noticing a shot of somebody else among a person's photos. */
export const isSamePerson = (a: Template, b: Template): boolean =>
  scoreOf(a, b) >= SAME_PERSON_SCORE;
