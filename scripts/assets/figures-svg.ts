import {
  drawFigure,
  VIEW_BOX,
  type Appearance,
} from '../../src/lib/core/traits/figure/draw-figure';
import { TILE } from '../../src/lib/core/traits/figure/dyes';

const SIZE = 96;
const GAP = 8;
const PITCH = SIZE + GAP;

function pathsOf({ traits, colours, styles }: Appearance): string {
  const paths = drawFigure(traits, colours, styles).map(
    ({ path, fill, stroke, width, dashes = 'none', transform = 'scale(1)' }) =>
      `<path d="${path}" fill="${fill}" stroke="${stroke}" stroke-width="${width}" stroke-dasharray="${dashes}" transform="${transform}"/>`,
  );
  return paths.join('');
}

/** Figures in rows, as one SVG file. Each is what Figure.svelte draws. */
export function figuresSvg(people: readonly Appearance[], columns: number, tile = TILE): string {
  const tiles = people.map((person, index) => {
    const [x, y] = [(index % columns) * PITCH, Math.floor(index / columns) * PITCH];
    return `<svg x="${x}" y="${y}" width="${SIZE}" height="${SIZE}" viewBox="${VIEW_BOX}"><g clip-path="url(#tile)">${pathsOf(person)}</g></svg>`;
  });
  const [width, height] = [columns * PITCH - GAP, Math.ceil(people.length / columns) * PITCH - GAP];
  const corners = `<clipPath id="tile"><rect x="${-SIZE / 2}" width="${SIZE}" height="${SIZE}" rx="${SIZE / 4}"/></clipPath>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" color="${tile}" stroke-linecap="round" stroke-linejoin="round">${corners}${tiles.join('')}</svg>`;
}
