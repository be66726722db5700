/** Which views of somebody Halo may keep, and how they join the agreed photos. */
import { poornessOf } from '../face/faults';
import { similarity, weightedMean } from '../face/fingerprint';
import type { Face, Fingerprint } from '../face/reading';
import { REGIONS } from './crowding';
import { couldBe, matchFace } from './match';
import { scoreOf, templateOf, type Template } from './template';
import { LEARNING_MARGIN, MIN_LEAD, POOLING_SCORE } from './thresholds';
import type { Known } from './verdict';

export const MOST_LEARNED = 10;
/**
 * The poorest view that may be learned. A poor view is nearer to other people's poor views, and
 * would teach Halo their faces too.
 */
const MOST_POORNESS = 0.5;

/** A view that could be kept. */
export interface LearnableView {
  person: string;
  fingerprint: Fingerprint;
  /** Whether the user must confirm it, because Halo isn't sure enough by itself. */
  needsYes: boolean;
}

/**
 * The view of a face that Halo could keep, if any. It must match the agreed photos by themselves,
 * so that learned views can't lead step by step to another face.
 */
export function learnableViewOf(
  face: Pick<Face, 'fingerprint' | 'quality'>,
  known: readonly Known[],
  regions = REGIONS,
): LearnableView | null {
  const { fingerprint, quality } = face;
  const match = matchFace(face, known, LEARNING_MARGIN, regions);
  if (match.strength === 'none' || quality.isCovered || poornessOf(quality) > MOST_POORNESS)
    return null;
  const person = known.find(({ id }) => id === match.id);
  if (!person?.agreed || person.hold || !couldBe(fingerprint, person.agreed, regions)) return null;
  const hasRival = known.some(
    (other) => other !== person && match.score - scoreOf(fingerprint, other.template) < MIN_LEAD,
  );
  return hasRival
    ? null
    : { person: person.id, fingerprint, needsYes: match.strength !== 'strong' };
}

/**
 * The template of a person's photos together with the learned views that fit them. Views that are
 * nearly the same share one vote, so that neither one photo sitting nor one long day together
 * outweighs the rest.
 */
export function templateWithLearned(
  photos: readonly Fingerprint[],
  learned: readonly Fingerprint[],
  regions = REGIONS,
): Template | null {
  const agreed = templateOf(photos);
  const fitting = learned.filter((view) => agreed && couldBe(view, agreed, regions));
  if (fitting.length === 0) return agreed;

  const views = [...photos.filter(({ length }) => length > 0), ...fitting];
  const votes = views.map(
    (view) => 1 / views.filter((other) => similarity(view, other) >= POOLING_SCORE).length,
  );
  return weightedMean(views, votes);
}

/**
 * When there are more than `MOST_LEARNED` views, drops the one that most resembles a newer one. The
 * newest always stays.
 */
export function withoutMostRedundant<View>(
  learned: readonly View[],
  fingerprintOf: (view: View) => Fingerprint,
): View[] {
  if (learned.length <= MOST_LEARNED) return [...learned];
  const fingerprints = learned.map(fingerprintOf);
  const likeness = fingerprints.map((one, at) =>
    Math.max(...fingerprints.slice(at + 1).map((newer) => similarity(one, newer))),
  );
  return learned.toSpliced(likeness.indexOf(Math.max(...likeness)), 1);
}
