/** How well lit and how sharp an aligned face is. */
import type { Pixels } from './network';
import type { Quality } from './reading';

/** From brows to mouth and cheek to cheek, as shares of the crop: no hair and no background. */
const FACE = { left: 0.25, right: 0.75, top: 0.35, bottom: 0.88 };
/** Detail is judged over this many pixels. At one pixel, a sensor's noise would pass for it. */
const DETAIL_SPAN = 2;
/** In grey levels of 255. All blank crops share one fingerprint, so none may be given one. */
const MIN_CONTRAST = 1.5;

/** Null for a crop with nothing in it. */
export function clarityOf({
  data,
  width,
  height,
}: Pixels): Pick<Quality, 'light' | 'sharpness'> | null {
  const at = (x: number, y: number): number => {
    const red = (y * width + x) * 4;
    return 0.299 * (data[red] ?? 0) + 0.587 * (data[red + 1] ?? 0) + 0.114 * (data[red + 2] ?? 0);
  };

  let [count, levels, squares, acrossDetail, downDetail] = [0, 0, 0, 0, 0];
  for (let y = Math.round(FACE.top * height); y < FACE.bottom * height; y++) {
    for (let x = Math.round(FACE.left * width); x < FACE.right * width; x++) {
      const level = at(x, y);
      count++;
      levels += level;
      squares += level ** 2;
      acrossDetail += (at(x - DETAIL_SPAN, y) - 2 * level + at(x + DETAIL_SPAN, y)) ** 2;
      downDetail += (at(x, y - DETAIL_SPAN) - 2 * level + at(x, y + DETAIL_SPAN)) ** 2;
    }
  }
  const light = levels / count;
  const contrast = Math.sqrt(Math.max(0, squares / count - light ** 2));
  if (contrast < MIN_CONTRAST) return null;

  // Movement smears one direction only, so the poorer one counts.
  const detail = Math.sqrt(Math.min(acrossDetail, downDetail) / count);
  // Against the face's own contrast, so that dim light or dark skin doesn't read as blur.
  return { light: light / 255, sharpness: detail / contrast };
}
