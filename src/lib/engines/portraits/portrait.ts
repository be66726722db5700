import { BLUR_FILTERS, darken, line, move, soft, within } from './parts/brush';
import { drawClothes } from './parts/clothes';
import * as details from './parts/details';
import { drawEyes } from './parts/eyes';
import { AT_REST, type Features, type Pose } from './parts/features';
import { HAIR_WIDTH, styleHair } from './parts/hair';
import { drawMouth } from './parts/mouth';
import { drawNose } from './parts/nose';
import { drawEars, drawForm, drawLines, drawNeck, drawPlanes, headOutline } from './parts/skin';

export type { Features, Pose };

const SIZE = 480;
const VIEW_BOXES = { bust: '-280 -190 560 560', avatar: '-200 -175 400 400' };

/**
 * Shifts marks in proportion to their `depth` in front of the neck, which is enough to look like a
 * turn or a nod.
 */
const atDepth = (depth: number, { turn, nod }: Pose, ...marks: string[]): string =>
  move(`translate(${turn * depth} ${nod * depth * 0.6})`, ...marks);

function drawFigure(face: Features, pose: Pose): string {
  const hair = styleHair(face.hair);
  const outline = headOutline(face, pose);
  const detail = (name: Features['details'][number]): string =>
    face.details.includes(name) ? details[name](face) : '';
  const fitted = (marks: string): string => move(`scale(${face.head.width / HAIR_WIDTH} 1)`, marks);
  const tilted = (...marks: string[]): string => move(`rotate(${pose.tilt} 0 90)`, ...marks);
  return [
    tilted(atDepth(-3, pose, fitted(hair.behind))),
    drawNeck(face),
    move('translate(0 -8)', drawClothes(face.clothes)),
    tilted(
      atDepth(-3, pose, face.hair.style === 'bob' ? '' : drawEars(face), detail('earrings')),
      within(
        'head',
        outline,
        drawForm(face, outline),
        atDepth(
          13,
          pose,
          drawPlanes(face, pose),
          drawLines(face, pose),
          detail('freckles'),
          detail('beard'),
          detail('bindi'),
          drawEyes(face, pose),
          drawNose(face, pose),
          drawMouth(face, pose),
          detail('glasses'),
        ),
        soft(3, fitted(line(hair.fringe, darken(face.skin, 0.6), 10, 0.4))),
      ),
      atDepth(2, pose, fitted(hair.inFront)),
    ),
  ].join('');
}

/** A standalone, square SVG of a head and shoulders on a transparent background. */
export function drawPortrait(
  face: Features,
  pose: Partial<Pose> = {},
  framing: keyof typeof VIEW_BOXES = 'bust',
): string {
  const marks = BLUR_FILTERS + drawFigure(face, { ...AT_REST, ...pose });
  const compact = marks.replace(/(\.\d{3})\d+/g, '$1').replace(/\s+/g, ' ');
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}" viewBox="${VIEW_BOXES[framing]}" fill="none" stroke-linecap="round" stroke-linejoin="round">${compact}</svg>`;
}

export const svgUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;
