/** How well lit and how sharp an aligned face is, and whether it is covered. */
import type { Pixels } from './runtime/runner';

/** From brows to mouth and cheek to cheek, as shares of the crop: no hair and no background. */
const FACE = { left: 0.25, right: 0.75, top: 0.35, bottom: 0.88 };
const EYES = { left: 0.25, right: 0.75, top: 0.375, bottom: 0.53 };
const MOUTH = { left: 0.36, right: 0.64, top: 0.73, bottom: 0.91 };
/** Lips have about as much contrast as eyes, whatever the light, and a plain mask next to none. */
const MIN_MOUTH_CONTRAST = 0.2;
/** Detail is judged over this many pixels. At one pixel, a sensor's noise would pass for it. */
const DETAIL_SPAN = 2;
/** In grey levels of 255. All blank crops share one fingerprint, so none may be given one. */
const MIN_CONTRAST = 1.5;

export interface Clarity {
  /** The face's mean grey and its spread, as shares of white. */
  light: number;
  contrast: number;
  /** Against the face's own contrast, so that dim light or dark skin doesn't read as blur. */
  detail: { across: number; down: number };
  isCovered: boolean;
}

/** A crop's grey levels, row by row. */
interface Greys {
  levels: Float64Array;
  width: number;
  height: number;
}

function greysOf({ data, width, height }: Pixels): Greys {
  const levels = new Float64Array(width * height);
  for (let pixel = 0, red = 0; pixel < levels.length; pixel++, red += 4) {
    levels[pixel] =
      0.299 * (data[red] ?? NaN) + 0.587 * (data[red + 1] ?? NaN) + 0.114 * (data[red + 2] ?? NaN);
  }
  return { levels, width, height };
}

/** The mean and the standard deviation of a part's levels. */
function statisticsOf(
  { levels, width, height }: Greys,
  part: typeof FACE,
): { mean: number; spread: number } {
  let [sum, squares, count] = [0, 0, 0];
  for (let y = Math.round(part.top * height); y < part.bottom * height; y++) {
    for (let x = Math.round(part.left * width); x < part.right * width; x++, count++) {
      const level = levels[y * width + x] ?? NaN;
      sum += level;
      squares += level * level;
    }
  }
  const mean = sum / count;
  return { mean, spread: Math.sqrt(Math.max(squares / count - mean * mean, 0)) };
}

/** The root mean square of the face's second differences, between levels `step` apart. */
function detailOf({ levels, width, height }: Greys, step: number): number {
  let [squares, count] = [0, 0];
  for (let y = Math.round(FACE.top * height); y < FACE.bottom * height; y++) {
    for (let x = Math.round(FACE.left * width); x < FACE.right * width; x++, count++) {
      const at = y * width + x;
      const bend =
        (levels[at - step] ?? NaN) - 2 * (levels[at] ?? NaN) + (levels[at + step] ?? NaN);
      squares += bend * bend;
    }
  }
  return Math.sqrt(squares / count);
}

/** Null for a crop with nothing in it. */
export function clarityOf(crop: Pixels): Clarity | null {
  const greys = greysOf(crop);
  const { mean: light, spread: contrast } = statisticsOf(greys, FACE);
  if (contrast < MIN_CONTRAST) return null;

  return {
    light: light / 255,
    contrast: contrast / 255,
    detail: {
      across: detailOf(greys, DETAIL_SPAN) / contrast,
      down: detailOf(greys, DETAIL_SPAN * crop.width) / contrast,
    },
    isCovered:
      statisticsOf(greys, MOUTH).spread < MIN_MOUTH_CONTRAST * statisticsOf(greys, EYES).spread,
  };
}

/** In levels of 255. The green level counts, since daylight glows red through a finger. */
const DARK_GREEN = 32;
/** A chink of light at the edge of a pocket doesn't let the camera see. */
const MOST_LIT_SHARE = 0.02;

/** For a whole frame's thumbnail, in RGBA. */
export function isAllDark(thumbnail: Uint8ClampedArray): boolean {
  let lit = 0;
  for (let green = 1; green < thumbnail.length; green += 4) {
    if ((thumbnail[green] ?? 0) > DARK_GREEN) lit++;
  }
  return lit <= (MOST_LIT_SHARE * thumbnail.length) / 4;
}

/** In levels of 255. JPEG leaves a burnt-out patch a little under full white. */
const BURNT_LEVEL = 245;

export function burntShareOf({ data, width, height }: Pixels): number {
  let [burnt, count] = [0, 0];
  for (let y = Math.round(FACE.top * height); y < FACE.bottom * height; y++) {
    for (let x = Math.round(FACE.left * width); x < FACE.right * width; x++, count++) {
      // Green, since red burns out in any warm light long before the detail is gone.
      if ((data[4 * (y * width + x) + 1] ?? 0) >= BURNT_LEVEL) burnt++;
    }
  }
  return burnt / count;
}
