/** Spares the detector an empty scene that hasn't changed since it was searched. */
import type { Size } from '../geometry';
import type { Box } from '../reading';
import { TILE_COUNT, tileOf } from './tiles';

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

const WHOLE: Box = { x: 0, y: 0, width: THUMBNAIL_SIDE, height: THUMBNAIL_SIDE };
const TILES = Array.from({ length: TILE_COUNT }, (_, tile) => tile);

/** Where a tile lies in the thumbnail, which is a square with the frame in its middle. */
function tileInThumbnail(frame: Size, tile: number): Box {
  const { x, y, width, height } = tileOf(frame, tile);
  const scale = THUMBNAIL_SIDE / Math.max(frame.width, frame.height);
  return {
    x: THUMBNAIL_SIDE / 2 + (x - frame.width / 2) * scale,
    y: THUMBNAIL_SIDE / 2 + (y - frame.height / 2) * scale,
    width: width * scale,
    height: height * scale,
  };
}

/** An edge that has moved by part of a pixel gives a level between its neighbours'. */
function fitsAt(level: number, searched: Uint8ClampedArray, index: number): boolean {
  const own = searched[index] ?? level;
  if (Math.abs(level - own) < LEAST_CHANGE) return true;
  for (const step of AROUND) {
    const other = searched[index + step] ?? own;
    if (level > own ? level < other + LEAST_CHANGE : level > other - LEAST_CHANGE) return true;
  }
  return false;
}

/** A phone on the chest sways, which shifts the whole picture a little. */
function isSameIn(part: Box, thumbnail: Uint8ClampedArray, searched: Uint8ClampedArray): boolean {
  const left = Math.max(Math.floor(part.x), EDGE);
  const right = Math.min(Math.ceil(part.x + part.width), THUMBNAIL_SIDE - EDGE);
  function fitsWith(shift: number): boolean {
    for (let y = Math.floor(part.y); y < part.y + part.height; y++) {
      const row = y * THUMBNAIL_SIDE;
      for (let index = 4 * (row + left); index < 4 * (row + right); index++) {
        if (!fitsAt(thumbnail[index] ?? 0, searched, index + shift)) return false;
      }
    }
    return true;
  }
  return AROUND.some(fitsWith);
}

export class MotionGate {
  #searched: Uint8ClampedArray | undefined;
  /** The tiles in which a far face may have appeared since their last search. */
  #changed = new Set<number>();
  /** All tiles, the one that has waited longest first. */
  #queue = TILES;
  #skips = 0;

  /**
   * Ask after a read that found nobody. Null means that this frame can be skipped. Otherwise it must
   * be searched, with this tile for far faces.
   */
  tileToSearch(thumbnail: Uint8ClampedArray, frame: Size): number | null {
    for (const tile of this.#changesIn(thumbnail, frame)) this.#changed.add(tile);
    if (this.#changed.size === 0 && this.#skips++ < MOST_SKIPS) return null;

    const tile = this.#queue.find((tile) => this.#changed.has(tile)) ?? this.#queue[0] ?? 0;
    this.#queue = [...this.#queue.filter((other) => other !== tile), tile];
    this.#changed.delete(tile);
    this.#searched = thumbnail;
    this.#skips = 0;
    return tile;
  }

  forget(): void {
    this.#searched = undefined;
  }

  /**
   * In a scene at rest, a change is often only a thin thing that has swayed across the thumbnail's
   * pixels, so only its own tiles count. While the scene keeps changing, they all do.
   */
  #changesIn(thumbnail: Uint8ClampedArray, frame: Size): readonly number[] {
    const searched = this.#searched;
    if (!searched) return TILES;
    if (isSameIn(WHOLE, thumbnail, searched)) return [];
    const wasAtRest = this.#skips > 0;
    if (!wasAtRest) return TILES;
    const changed = TILES.filter(
      (tile) => !isSameIn(tileInThumbnail(frame, tile), thumbnail, searched),
    );
    return changed.length > 0 ? changed : TILES;
  }
}
