/** A figure is printed like a cloth, one block after another. */
import { IRON } from './dyes';

/** One press of a block: an SVG path, and how it is inked. */
export interface Impression {
  path: string;
  fill: string;
  stroke: string;
  width: number;
  dashes?: string;
  transform?: string;
}

/** The tile's own colour. The face, and whatever has no known colour, is left in it. */
export const UNDYED = 'currentColor';

/** An outlined shape. */
export function shape(path: string, fill = UNDYED): Impression {
  return { path, fill, stroke: IRON, width: 2 };
}

export function line(path: string, ink: Partial<Impression> = {}): Impression {
  return { ...shape(path, 'none'), ...ink };
}

/** A dotted line, which stands for an edge that isn't known. */
export const dotted = (path: string): Impression => line(path, { dashes: '0 4.2' });

/** A path and its mirror image. Its numbers must all be pairs of x and y, so it can have no arcs. */
export function bothSides(path: string): string {
  const mirror = (_: string, x: string, y: string): string => ` ${-Number(x)} ${y}`;
  return path + path.replace(/(-?\d+) ?(-?\d+)/g, mirror);
}

/** It starts at its foot, so the seam of a dotted ring is behind the body. */
export function circle(x: number, y: number, radius: number): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${x} ${y + radius}${arc} 0 ${-2 * radius}${arc} 0 ${2 * radius}`;
}

/** One path made of several, such as the links of a plait. */
export function repeated(count: number, pathAt: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => pathAt(index)).join('');
}
