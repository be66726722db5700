import { faultOf } from '../face/faults';
import type { Face } from '../face/reading';
import { isSamePerson, matchFace, type Match } from './match';
import { POOLED_VIEWS, pooledFingerprint, type PooledView } from './pool';
import type { Known } from './verdict';

/** All that the recognizer needs to know of one face on one read. It holds no fingerprint. */
export interface MatchedFace extends Omit<Face, 'fingerprint'> {
  match: Match | null;
  /** A different face has just taken this track's spot. */
  replaced: boolean;
}

/**
 * Matches each face of a frame. It remembers each track's last few views, to pool them and to
 * notice when another face takes over the track.
 */
export class FrameMatcher {
  /** Each track's last few views, newest first. */
  #views = new Map<number, PooledView[]>();
  /**
   * Each track's latest view with no fault. A clear view is compared with this one, so that a
   * blurred frame in between doesn't make it look like a new face.
   */
  #clearViews = new Map<number, PooledView | undefined>();

  match(faces: readonly Face[], known: readonly Known[]): MatchedFace[] {
    const before = this.#views;
    const clearBefore = this.#clearViews;
    this.#views = new Map();
    this.#clearViews = new Map();
    return faces.map((face) => {
      const { fingerprint, ...seen } = face;
      const earlier = before.get(face.track) ?? [];
      this.#views.set(face.track, [face, ...earlier].slice(0, POOLED_VIEWS - 1));
      const isClear = !faultOf(face.quality);
      const lastClear = clearBefore.get(face.track);
      this.#clearViews.set(face.track, isClear ? face : lastClear);
      const reference = (isClear && lastClear) || earlier[0];
      const replaced = !!reference && !isSamePerson(reference.fingerprint, fingerprint);
      const pooled = { ...face, fingerprint: pooledFingerprint(face, earlier) };
      return { ...seen, match: soughtMatch(pooled, known), replaced };
    });
  }

  forget(): void {
    this.#views.clear();
    this.#clearViews.clear();
  }
}

function soughtMatch(face: Face, known: readonly Known[]): Match | null {
  const match = matchFace(face, known);
  if (match.strength === 'none') return null;
  return known.some(({ id, sought }) => sought && id === match.id) ? match : null;
}
