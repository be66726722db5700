import { drawFigure, VIEW_BOX } from '../../src/lib/core/traits/figure/draw-figure';
import { TILE } from '../../src/lib/core/traits/figure/dyes';
import type { StatedColours } from '../../src/lib/core/traits/figure/read-colours';
import type { Traits } from '../../src/lib/core/traits/traits';

/** A figure as an SVG file, which fills whatever holds it. */
export function figureSvg(traits: Traits, colours: StatedColours, tile = TILE): string {
  const paths = drawFigure(traits, colours).map(
    ({ path, fill, stroke, width, dashes = 'none', transform = 'scale(1)' }) =>
      `<path d="${path}" fill="${fill}" stroke="${stroke}" stroke-width="${width}" stroke-dasharray="${dashes}" transform="${transform}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${VIEW_BOX}" color="${tile}" stroke-linecap="round" stroke-linejoin="round">${paths.join('')}</svg>`;
}
