/** Spares the detector an empty scene that hasn't changed since it was searched. */
import { TILE_COUNT } from './tiles';

/** Every corner has then been searched for far faces. */
const SEARCHES_BEFORE_SKIPPING = TILE_COUNT;
/** In levels of 255. Averaged over a thumbnail's pixel, a sensor's noise stays well under it. */
const LEAST_CHANGE = 10;
/** Even so it searches on every twelfth read, in case a face came in too faintly to count. */
const MOST_SKIPS = 11;

export const THUMBNAIL_SIDE = 48;

export class MotionGate {
  #searched: Uint8ClampedArray | undefined;
  #searches = 0;
  #skips = 0;

  /** Ask after a read that found nobody. False means that this frame must be searched. */
  shouldSkip(thumbnail: Uint8ClampedArray): boolean {
    const searched = this.#searched;
    const isSame = searched?.every(
      (level, i) => Math.abs(level - (thumbnail[i] ?? NaN)) < LEAST_CHANGE,
    );
    if (!isSame) this.#searches = 0;
    if (this.#searches >= SEARCHES_BEFORE_SKIPPING && this.#skips++ < MOST_SKIPS) return true;
    this.#searched = thumbnail;
    this.#searches++;
    this.#skips = 0;
    return false;
  }

  forget(): void {
    this.#searched = undefined;
  }
}
