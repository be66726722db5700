/** The four overlapping corners of a frame. */
import type { Size } from '../geometry';
import type { Box } from '../reading';

export const TILE_COUNT = 4;
/** Of the frame's width and height. The overlap holds any face that the whole frame hides. */
const TILE_SHARE = 0.6;

/** Along the top first, where a phone on the chest sees heads. */
export function tileOf(frame: Size, turn: number): Box {
  const [width, height] = [frame.width * TILE_SHARE, frame.height * TILE_SHARE];
  const corner = turn % TILE_COUNT;
  return {
    x: corner % 2 === 0 ? 0 : frame.width - width,
    y: corner < 2 ? 0 : frame.height - height,
    width,
    height,
  };
}

/**
 * Tiles of this share of the picture's width and height, each overlapping the next by a quarter or
 * more.
 */
export function gridOf(picture: Size, share: number): Box[] {
  const [width, height] = [picture.width * share, picture.height * share];
  const steps = Math.ceil((1 - share) / (0.75 * share));
  const places = Array.from({ length: steps + 1 }, (_, step) => step / Math.max(steps, 1));
  return places.flatMap((down) =>
    places.map((across) => ({
      x: across * (picture.width - width),
      y: down * (picture.height - height),
      width,
      height,
    })),
  );
}
