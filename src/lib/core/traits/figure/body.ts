/** The body and its clothes, in units whose origin is the middle of the head. */
import type { Traits } from '../traits';
import { CLOTH_DYES, inkOn, type ClothColour } from './dyes';
import { bothSides, line, repeated, shape, type Impression } from './impression';

const HALF_WIDTHS = { slim: 23, unknown: 32, broad: 42 };
const CHILD_WIDTH_SHARE = 0.8;

/** How far the shoulders fall from the neck. */
const SLOPES = { man: 0, unknown: 3, woman: 6 };

/** The line round a scooped neck. It is printed with the body, so that long hair falls over it. */
const TRIM = 'M-14 27C-11 41 11 41 14 27';

const FLOWER_SPACING = 16;

/** A row of flowers across the chest. Each is four dots, as a block prints them. */
function flowers(count: number, y: number): string {
  const xAt = (index: number): number => (index - (count - 1) / 2) * FLOWER_SPACING;
  return repeated(count, (index) => `M${xAt(index)} ${y}h0m2 2h0m-2 2h0m-2-2h0`);
}

/** The shoulders and chest. Only cloth of a stated colour is dyed and printed. */
export function body({ age, build, who }: Traits, colour?: ClothColour): Impression[] {
  const half = Math.round(
    HALF_WIDTHS[build ?? 'unknown'] * (age === 'child' ? CHILD_WIDTH_SHARE : 1),
  );
  const slope = SLOPES[who ?? 'unknown'];
  const [corner, top] = [28 + slope, 26 + slope / 2];
  const outline = `M${-half - 2} 80L${-half} ${corner + 11}Q${-half} ${corner} ${11 - half} ${top}L-8 23H8L${half - 11} ${top}Q${half} ${corner} ${half} ${corner + 11}L${half + 2} 80Z`;
  const trim = who === 'woman' ? [line(TRIM, { stroke: inkOn(colour), width: 1.3 })] : [];
  if (!colour) return [shape(outline), ...trim];

  const count = Math.floor((2 * half + 6) / FLOWER_SPACING);
  const print = flowers(count, 41) + flowers(count - 1, 49) + flowers(count, 57);
  return [
    shape(outline, CLOTH_DYES[colour]),
    line(print, { stroke: inkOn(colour), width: 1.8 }),
    ...trim,
  ];
}

/** The neck, and the neckline, which is pointed for a man and scooped for a woman. */
export function neck({ who }: Traits, colour?: ClothColour): Impression[] {
  if (who === 'man') {
    const collar = bothSides('M0 32 8 21 13 26 8 36 0 32');
    return [shape('M-7 15V24L0 33 7 24V15'), shape(collar, colour && CLOTH_DYES[colour])];
  }
  if (who === 'woman') return [shape('M-6 15V20Q-6 24-11 25C-10 36 10 36 11 25Q6 24 6 20V15')];
  return [shape('M-7 15V24C-5 30 5 30 7 24V15')];
}
