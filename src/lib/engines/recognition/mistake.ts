/** What Halo needs in order to take back a wrong name: the face that got it, and the views to blame. */
import { similarity } from '../face/fingerprint';
import type { Fingerprint } from '../face/reading';
import { templateWithLearned, withoutMostRedundant } from './learning';
import { scoreOf, templateOf, type Template } from './template';
import { ABOVE_MISTAKE, NAMING_SCORE } from './thresholds';
import type { Known } from './verdict';

/**
 * A learned view is dropped even if it is this much more like the photos than like the stranger. A
 * true view is soon learned again, but a stranger's brings the wrong name back.
 */
const CLOSE_CALL = 0.03;

/** A face that was taken for somebody. It may be a stranger's, so it is never stored. */
export interface MistakenFace {
  /** The most varied views of the face. */
  views: readonly Fingerprint[];
  /** The highest score that it would have had against the person's agreed photos alone. */
  photosScore: number;
}

/**
 * Adds one read, which scored `score` against `person`. That score may come from several pooled
 * frames, so what the learned views added is taken off it, rather than scoring the frame again.
 */
export function withView(
  face: MistakenFace | undefined,
  view: Fingerprint,
  score: number,
  { template, agreed }: Known,
): MistakenFace {
  const gain = agreed ? scoreOf(view, template) - scoreOf(view, agreed) : 0;
  return {
    views: withoutMostRedundant([...(face?.views ?? []), view], (fingerprint) => fingerprint),
    photosScore: Math.max(score - gain, face?.photosScore ?? 0),
  };
}

/** How like a view is to the nearest of `others`. */
export const likenessTo = (others: readonly Fingerprint[], view: Fingerprint): number =>
  Math.max(...others.map((other) => similarity(other, view)));

/** The learned views that may stay, once the user has said that `mistaken` is somebody else. */
export function blamelessViews(
  photos: readonly Fingerprint[],
  learned: readonly Fingerprint[],
  mistaken: MistakenFace,
): Fingerprint[] {
  const agreed = templateOf(photos);
  if (!agreed) return [];
  return withoutMisleading(photos, withoutStranger(agreed, learned, mistaken.views), mistaken);
}

/**
 * Drops the views that resemble the stranger as much as the agreed photos. The dropped views show
 * how the stranger looked on other days, so the search is repeated with them.
 */
function withoutStranger(
  agreed: Template,
  learned: readonly Fingerprint[],
  stranger: readonly Fingerprint[],
): Fingerprint[] {
  const theirs = learned.filter(
    (view) => likenessTo(stranger, view) > scoreOf(view, agreed) - CLOSE_CALL,
  );
  const rest = learned.filter((view) => !theirs.includes(view));
  return theirs.length > 0 ? withoutStranger(agreed, rest, theirs) : rest;
}

/**
 * Drops views, the nearest to the stranger first, until they no longer lift the stranger to a score
 * that could be named. Even a true view can do that, and the threshold allows only for the photos.
 */
function withoutMisleading(
  photos: readonly Fingerprint[],
  learned: readonly Fingerprint[],
  { views, photosScore }: MistakenFace,
): Fingerprint[] {
  const lowestThreshold = Math.max(NAMING_SCORE.relaxed, photosScore + ABOVE_MISTAKE);
  const couldName = (template: Template | null): boolean =>
    !!template && views.some((view) => scoreOf(view, template) >= lowestThreshold);

  const nearestFirst = learned.toSorted((a, b) => likenessTo(views, b) - likenessTo(views, a));
  let kept = [...learned];
  for (const nearest of nearestFirst) {
    if (!couldName(templateWithLearned(photos, kept))) break;
    kept = kept.filter((view) => view !== nearest);
  }
  return kept;
}
