/** Makes a dark or smeared face more like those that the fingerprint model learned from. */
import type { Clarity } from './clarity';
import type { Pixels } from './runtime/runner';

/**
 * As shares of white: a face in ordinary light, and the light under which one is brought up to
 * that.
 */
const USUAL = { light: 0.45, contrast: 0.13 };
const DIM_LIGHT = 0.31;
/** Beyond this there is little but noise to bring up. */
const MOST_GAIN = 5;
/** In pixels to each side. A sensor's noise is worst in the colours, which hold little detail. */
const COLOUR_RADIUS = 3;
/** The share of a pixel's brightness that comes from the eight around it and itself. */
const SMOOTHING = 0.6;

/** Under this sharpness, one direction has been smeared by movement. */
const SMEARED = 0.26;
const SHARPENING = { radius: 4, amount: 1.5 };

type Direction = keyof Clarity['detail'];

/** Each level becomes the mean of its neighbours in one direction. */
function blur(
  levels: ArrayLike<number>,
  side: number,
  direction: Direction,
  radius: number,
): Float32Array {
  const step = direction === 'across' ? 4 : 4 * side;
  const blurred = new Float32Array(levels.length);
  for (let index = 0; index < levels.length; index++) {
    const place = Math.floor(index / step) % side;
    const [from, to] = [-Math.min(radius, place), Math.min(radius, side - 1 - place)];
    let sum = 0;
    for (let offset = from; offset <= to; offset++) sum += levels[index + offset * step] ?? NaN;
    blurred[index] = sum / (to - from + 1);
  }
  return blurred;
}

const blurBothWays = ({ data, width }: Pixels, radius: number): Float32Array =>
  blur(blur(data, width, 'across', radius), width, 'down', radius);

function brightnessAt(levels: ArrayLike<number>, index: number): number {
  const red = index - (index % 4);
  return ((levels[red] ?? NaN) + (levels[red + 1] ?? NaN) + (levels[red + 2] ?? NaN)) / 3;
}

function brighten(face: Pixels, { light, contrast }: Clarity): Pixels {
  const gain = Math.min(Math.max(USUAL.contrast / contrast, 1), MOST_GAIN);
  const [near, wide] = [blurBothWays(face, 1), blurBothWays(face, COLOUR_RADIUS)];
  const data = face.data.map((_, index) => {
    const brightness =
      (1 - SMOOTHING) * brightnessAt(face.data, index) + SMOOTHING * brightnessAt(near, index);
    const colour = (wide[index] ?? NaN) - brightnessAt(wide, index);
    return (brightness + colour - 255 * light) * gain + 255 * USUAL.light;
  });
  return { data, width: face.width, height: face.height };
}

function sharpen({ data, width, height }: Pixels, direction: Direction): Pixels {
  const blurred = blur(data, width, direction, SHARPENING.radius);
  return {
    width,
    height,
    data: data.map((level, index) => level + SHARPENING.amount * (level - (blurred[index] ?? NaN))),
  };
}

/** For a square crop. A well-lit, sharp face comes back as it is. */
export function cleanUp(face: Pixels, clarity: Clarity): Pixels {
  if (clarity.light < DIM_LIGHT) return brighten(face, clarity);
  const { across, down } = clarity.detail;
  return Math.min(across, down) < SMEARED ? sharpen(face, across < down ? 'across' : 'down') : face;
}

export function mirror({ data, width, height }: Pixels): Pixels {
  const pixels = new Uint32Array(data.slice().buffer);
  for (let row = 0; row < height; row++) pixels.subarray(row * width, (row + 1) * width).reverse();
  return { data: new Uint8ClampedArray(pixels.buffer), width, height };
}
