/** The few kinds of mark that a portrait is made of, each as SVG text. */
import type { Colour } from './features';

export const COTTON = '#f1e8d6';
export const IRON = '#17161a';
export const INDIGO = '#243b6b';
export const MADDER = '#9c2f26';
export const GOLD = '#d9a441';

const channels = (colour: Colour): number[] =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

const between = (from: number[], to: number[], share: number): number[] =>
  from.map((value, index) => value + ((to[index] ?? value) - value) * share);

export function mix(from: Colour, to: Colour, share: number): Colour {
  const mixed = between(channels(from), channels(to), share);
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

/** `darken` and `lighten` mix in warm colours, since grey shadows and lights make skin look ill. */
export const darken = (colour: Colour, share: number): Colour => mix(colour, '#2a0c08', share);
export const lighten = (colour: Colour, share: number): Colour => mix(colour, '#ffeeda', share);

export const fill = (path: string, paint: string, opacity = 1): string =>
  `<path d="${path}" fill="${paint}" fill-opacity="${opacity}"/>`;

export const line = (path: string, paint: string, width: number, opacity = 1): string =>
  `<path d="${path}" stroke="${paint}" stroke-width="${width}" stroke-opacity="${opacity}"/>`;

/** The path of an ellipse. */
export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;

export const move = (transform: string, ...marks: string[]): string =>
  `<g transform="${transform}">${marks.join('')}</g>`;

export const mirrored = (...marks: string[]): string =>
  marks.join('') + move('scale(-1 1)', ...marks);

export const within = (id: string, path: string, ...marks: string[]): string =>
  `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${marks.join('')}</g>`;

/** Fills a path with colours that blend along the way that the light falls, from the upper left. */
export function shaded(id: string, path: string, from: Colour, to: Colour): string {
  const stops = `<stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/>`;
  return `<linearGradient id="${id}" x2="1" y2=".6">${stops}</linearGradient>${fill(path, `url(#${id})`)}`;
}

const BLURS = [1, 3, 7] as const;

export const BLUR_FILTERS = BLURS.map(
  (radius) =>
    `<filter id="blur${radius}" filterUnits="userSpaceOnUse" x="-260" y="-180" width="520" height="580" color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="${radius}"/></filter>`,
).join('');

export const soft = (radius: (typeof BLURS)[number], ...marks: string[]): string =>
  `<g filter="url(#blur${radius})">${marks.join('')}</g>`;

/** Repeats a mark, passing a share that climbs from 0 to 1 and a repeatable stand-in for chance. */
export const repeat = (count: number, mark: (share: number, chance: number) => string): string =>
  Array.from({ length: count }, (_, index) =>
    mark(index / (count - 1), Math.abs(Math.sin(index * 12.9898 + count) * 43758.5453) % 1),
  ).join('');

/** Fine lines that sweep from one cubic curve to another, each given as its eight coordinates. */
export const strands = (from: number[], to: number[], count: number, colour: Colour): string =>
  repeat(count, (share, chance) => {
    const [x, y, ...curve] = between(from, to, share + (chance - 0.5) / count);
    return line(`M${x} ${y}C${curve.join(' ')}`, colour, 0.5 + chance, 0.2 + chance * 0.45);
  });
