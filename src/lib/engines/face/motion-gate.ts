/** Spares the detector an empty scene that hasn't changed since it was searched. */
import { TILE_COUNT } from './tiles';

/** Every corner has then been searched for far faces. */
const SEARCHES_BEFORE_SKIPPING = TILE_COUNT;
/** In levels of 255. Averaged over a thumbnail's pixel, a sensor's noise stays well under it. */
const LEAST_CHANGE = 10;
/** Even so it searches on every twelfth read, in case a face came in too faintly to count. */
const MOST_SKIPS = 11;

export const THUMBNAIL_SIDE = 48;

/** A pixel and the eight around it, as steps through a thumbnail's levels. */
const AROUND = [0, -1, 1].flatMap((down) =>
  [0, -1, 1].map((across) => 4 * (down * THUMBNAIL_SIDE + across)),
);
/** In pixels. A sway brings new things in at the sides. */
const EDGE = 2;

/** An edge that has moved by part of a pixel gives a level between its neighbours'. */
function fitsAt(level: number, searched: Uint8ClampedArray, index: number): boolean {
  const own = searched[index] ?? level;
  if (Math.abs(level - own) < LEAST_CHANGE) return true;
  const isReachedAt = (step: number): boolean => {
    const other = searched[index + step] ?? own;
    return level > own ? level < other + LEAST_CHANGE : level > other - LEAST_CHANGE;
  };
  return AROUND.some(isReachedAt);
}

/** A phone on the chest sways, which shifts the whole picture a little. */
function isSameScene(thumbnail: Uint8ClampedArray, searched: Uint8ClampedArray): boolean {
  const isAtSide = (index: number): boolean => ((index >> 2) + EDGE) % THUMBNAIL_SIDE < 2 * EDGE;
  return AROUND.some((shift) =>
    thumbnail.every((level, index) => isAtSide(index) || fitsAt(level, searched, index + shift)),
  );
}

export class MotionGate {
  #searched: Uint8ClampedArray | undefined;
  #searches = 0;
  #skips = 0;

  /** Ask after a read that found nobody. False means that this frame must be searched. */
  shouldSkip(thumbnail: Uint8ClampedArray): boolean {
    const searched = this.#searched;
    const isSame = searched && isSameScene(thumbnail, searched);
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
