/** Draws somebody on a square tile. Only what is known is drawn. */
import { listTraits, type Traits } from '../traits';
import { body, neck } from './body';
import { CLOTH_DYES, hairDye, RESIST, SHADE } from './dyes';
import { hair } from './hair';
import { head } from './head';
import { circle, line, repeated, shape, UNDYED, type Impression } from './impression';
import type { StatedColours } from './read-colours';
import type { StatedStyles } from './read-styles';

/** All that a figure is drawn from. */
export interface Appearance {
  traits: Traits;
  colours: StatedColours;
  styles?: StatedStyles;
}

/** The tile is 96 units wide, and its origin is the middle of its top edge. */
export const VIEW_BOX = '-48 0 96 96';
export const BARE_TILE = line('M-48 0h96v96h-96Z', { fill: UNDYED, stroke: 'none' });

/** How far below the top of the tile the middle of the head is. */
const HEAD_LEVELS = { tall: 34, unknown: 41, short: 50 };
const CHILD = { drop: 7, scale: 0.88 };

const RING_COUNTS = { young: 1, middle: 2, older: 3 };
const RULE_MARKS = { short: 5, tall: 10 };

const STICK = 'M23 66C23 53 38 53 38 66V99';
const CHAIR = 'M-45 55H-39L-36 74H-13L-7 88H-2';
const WHEEL = circle(-28, 80, 13);
const SPOKES = 'M-41 80h26M-28 67v26M-37 71l18 18M-37 89l18-18';

/** Rings behind the head, which grow in number as a tree's do. A blank face can't show age. */
function ageRings({ age }: Traits, level: number): Impression[] {
  if (!age || age === 'child') return [];
  const rings = repeated(RING_COUNTS[age], (index) => circle(0, level, 32 + index * 7));
  return [line(rings, { stroke: SHADE, width: 2.6, dashes: '0 4.6' })];
}

/** A measuring rule up the side, which tells a known height from an unknown one. It keeps clear of a stick. */
function heightRule({ height, aid }: Traits): Impression[] {
  if (!height) return [];
  const marks = RULE_MARKS[height];
  const rule = repeated(
    marks,
    (index) => `M48 ${84 - index * 7}h${index === marks - 1 ? -12 : -6}`,
  );
  const transform = aid === 'stick' ? 'scale(-1 1)' : undefined;
  return [line(rule, { stroke: CLOTH_DYES.navy, transform })];
}

/** A stick or a wheelchair, edged in white so that it shows against dark clothes. */
function mobilityAid({ aid: kind }: Traits): Impression[] {
  if (!kind) return [];
  const frame = kind === 'stick' ? STICK : CHAIR + WHEEL;
  const edged = [line(frame, { stroke: RESIST, width: 8 }), line(frame, { width: 4 })];
  if (kind === 'stick') return edged;
  return [...edged, { ...shape(WHEEL, RESIST), width: 3.5 }, line(SPOKES, { width: 1.2 })];
}

/** Whether there is anything to draw. "No beard" and "no glasses" are drawn by leaving them out. */
export function canDraw(traits: Traits, colours: StatedColours): boolean {
  return Boolean(colours.clothes) || listTraits(traits).some(({ value }) => value !== 'none');
}

/** The impressions that make a figure, in the order in which they are printed. */
export function drawFigure(
  traits: Traits,
  colours: StatedColours,
  styles: StatedStyles = {},
): Impression[] {
  const { drop, scale } = traits.age === 'child' ? CHILD : { drop: 0, scale: 1 };
  const level = HEAD_LEVELS[traits.height ?? 'unknown'] + drop;
  const transform = `translate(0 ${level}) scale(${scale})`;
  const person = [
    ...body(traits, colours.clothes),
    ...hair(traits, styles, hairDye(traits.hairColour, colours.hair)),
    ...neck(traits, colours.clothes),
    ...head(traits, colours, styles),
  ];
  return [
    BARE_TILE,
    ...ageRings(traits, level),
    ...heightRule(traits),
    ...person.map((impression) => ({ ...impression, transform })),
    ...mobilityAid(traits),
  ];
}
