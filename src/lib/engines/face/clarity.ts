/** How well lit and how sharp an aligned face is, and whether it is covered. */
import type { Pixels } from './runtime/network';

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

/** Null for a crop with nothing in it. */
export function clarityOf({ data, width, height }: Pixels): Clarity | null {
  const grey = new Float64Array(width * height);
  for (let pixel = 0, red = 0; pixel < grey.length; pixel++, red += 4) {
    grey[pixel] =
      0.299 * (data[red] ?? NaN) + 0.587 * (data[red + 1] ?? NaN) + 0.114 * (data[red + 2] ?? NaN);
  }
  const at = (x: number, y: number): number => grey[y * width + x] ?? NaN;

  function meanIn(part: typeof FACE, valueAt: (x: number, y: number) => number): number {
    let [sum, count] = [0, 0];
    for (let y = Math.round(part.top * height); y < part.bottom * height; y++) {
      for (let x = Math.round(part.left * width); x < part.right * width; x++, count++) {
        sum += valueAt(x, y);
      }
    }
    return sum / count;
  }
  function contrastIn(part: typeof FACE): number {
    const mean = meanIn(part, at);
    return Math.sqrt(meanIn(part, (x, y) => (at(x, y) - mean) ** 2));
  }
  const detailAlong = (dx: number, dy: number): number =>
    Math.sqrt(
      meanIn(FACE, (x, y) => (at(x - dx, y - dy) - 2 * at(x, y) + at(x + dx, y + dy)) ** 2),
    );

  const contrast = contrastIn(FACE);
  if (contrast < MIN_CONTRAST) return null;

  return {
    light: meanIn(FACE, at) / 255,
    contrast: contrast / 255,
    detail: {
      across: detailAlong(DETAIL_SPAN, 0) / contrast,
      down: detailAlong(0, DETAIL_SPAN) / contrast,
    },
    isCovered: contrastIn(MOUTH) < MIN_MOUTH_CONTRAST * contrastIn(EYES),
  };
}

/** In levels of 255. The green level counts, since daylight glows red through a finger. */
const DARK_GREEN = 32;
/** A chink of light at the edge of a pocket doesn't let the camera see. */
const MOST_LIT_SHARE = 0.02;

/** For a whole frame's thumbnail, in RGBA. */
export function isAllDark(thumbnail: Uint8ClampedArray): boolean {
  const lit = thumbnail.filter((level, index) => index % 4 === 1 && level > DARK_GREEN);
  return lit.length <= (MOST_LIT_SHARE * thumbnail.length) / 4;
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
