/** How well lit and how sharp an aligned face is. */
import type { Pixels } from './network';
import type { Quality } from './reading';

/** From brows to mouth and cheek to cheek, as shares of the crop: no hair and no background. */
const FACE = { left: 0.25, right: 0.75, top: 0.35, bottom: 0.88 };
/** Detail is judged over this many pixels. At one pixel, a sensor's noise would pass for it. */
const DETAIL_SPAN = 2;
/** In grey levels of 255. All blank crops share one fingerprint, so none may be given one. */
const MIN_CONTRAST = 1.5;

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const rootMeanSquare = (values: number[]): number => Math.sqrt(mean(values.map((v) => v * v)));

/** Null for a crop with nothing in it. */
export function clarityOf({
  data,
  width,
  height,
}: Pixels): Pick<Quality, 'light' | 'sharpness'> | null {
  const grey = new Float32Array(width * height).map(
    (_, pixel) =>
      0.299 * (data[pixel * 4] ?? 0) +
      0.587 * (data[pixel * 4 + 1] ?? 0) +
      0.114 * (data[pixel * 4 + 2] ?? 0),
  );
  const at = (x: number, y: number): number => grey[y * width + x] ?? 0;

  const levels: number[] = [];
  const acrossDetail: number[] = [];
  const downDetail: number[] = [];
  for (let y = Math.round(FACE.top * height); y < FACE.bottom * height; y++) {
    for (let x = Math.round(FACE.left * width); x < FACE.right * width; x++) {
      levels.push(at(x, y));
      acrossDetail.push(at(x - DETAIL_SPAN, y) - 2 * at(x, y) + at(x + DETAIL_SPAN, y));
      downDetail.push(at(x, y - DETAIL_SPAN) - 2 * at(x, y) + at(x, y + DETAIL_SPAN));
    }
  }
  const light = mean(levels);
  const contrast = rootMeanSquare(levels.map((level) => level - light));
  if (contrast < MIN_CONTRAST) return null;

  // Movement smears one direction only, so the poorer one counts.
  const detail = Math.min(rootMeanSquare(acrossDetail), rootMeanSquare(downDetail));
  // Against the face's own contrast, so that dim light or dark skin doesn't read as blur.
  return { light: light / 255, sharpness: detail / contrast };
}
