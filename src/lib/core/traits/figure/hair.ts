/** Hair, in units whose origin is the middle of the head. The head is 32 wide and 40 high. */
import type { Traits } from '../traits';
import { SHADE, type HairDye } from './dyes';
import { bothSides, line, repeated, shape, UNDYED, type Impression } from './impression';
import type { StatedStyles } from './read-styles';

/** A mass of hair, and the lines of its strands. */
export type Tress = [outline: string, strands: string];

/** A path through points that are separated by commas, which swells into a curl between each two. */
const curls = (points: string): string => `M${points.replaceAll(',', 'A7 7 0 0 1 ')}`;

const CURL_STRANDS = bothSides('M2-20Q5-26 9-21M12-17Q18-20 17-13M18-9Q23-7 19-2');
const PARTED_STRANDS = bothSides('M4-19Q11-18 13-12');

/** The top of the head alone, for hair that is gathered up or whose length isn't known. */
const TOP: Tress = [
  'M-18 0C-23-18-13-27 0-27S23-18 18 0Z',
  bothSides('M3-23Q15-22 17-9') + PARTED_STRANDS,
];
const CROP: Tress = [
  'M-16 3C-23-13-19-21-12-23Q-9-28-3-27Q13-29 16-20Q22-14 16 3Z',
  'M-11-19Q0-26 12-21M-4-17Q6-20 15-14M-14-17Q-17-13-16-9',
];
const BOB: Tress = [
  'M-20 13C-28-6-19-27 0-27S28-6 20 13Q0 18-20 13Z',
  bothSides('M3-23C18-22 22-6 19 9') + PARTED_STRANDS,
];
const STRAIGHT_BOB: Tress = [
  'M-22-4C-22-20-12-27 0-27S22-20 22-4L23 15H-23Z',
  bothSides('M3-23Q18-21 19-3L19 11M5-18 13-10'),
];
const LONG: Tress = [
  'M-21-4C-21-20-12-27 0-27S21-20 21-4C21 10 28 20 25 32Q23 40 15 43Q11 34 8 26H-8Q-11 34-15 43Q-23 40-25 32C-28 20-21 10-21-4Z',
  bothSides('M3-23C24-21 15 2 21 18Q24 28 19 36M15 15Q18 25 15 33') + PARTED_STRANDS,
];
const LONG_STRAIGHT: Tress = [
  'M-22-4C-22-20-12-27 0-27S22-20 22-4L24 41H13L10 26H-10L-13 41H-24Z',
  bothSides('M3-23Q18-21 19-3L20 37M15 15 16 37M5-18 13-10'),
];
const CURLY: Tress = [curls('-18 3,-22-9,-17-20,-6-26,6-26,17-20,22-9,18 3'), CURL_STRANDS];
const LONG_CURLY: Tress = [
  curls(
    '-10 26,-15 36,-25 32,-28 21,-26 10,-25-1,-23-12,-17-21,-6-26,6-26,17-21,23-12,25-1,26 10,28 21,25 32,15 36,10 26',
  ),
  CURL_STRANDS +
    bothSides('M20 2Q26 5 21 10M15 17Q19 12 22 18M25 21Q25 28 19 24M15 29Q15 35 21 31'),
];
const BUN: Tress = ['M8-24A9 9 0 1 1 18-14Z', 'M14-26Q22-28 21-19'];
const PONYTAIL: Tress = [
  'M10-23C18-35 33-28 31-10S34 12 31 22C20 14 23-4 18-14Z',
  'M17-24C32-26 24-4 29 10',
];

const PLAIT_LINKS = { short: 3, unknown: 4, long: 5 };

/** A plait that hangs beside the face. Each link is two locks, which cross. */
function plait(links: number): Tress {
  const linkAt = (index: number): string => `M18 ${index * 8}`;
  return [
    `M18 ${links * 8}l-4 9h8Z` +
      repeated(links, (index) => `${linkAt(links - 1 - index)}m-4-3q-5 9 4 14q9-5 4-14Z`),
    repeated(links, (index) => `${linkAt(index)}m-4 3 4 4 4-4`),
  ];
}

/** Locs or many thin plaits, which hang all round the head with the tile showing between them. */
const LOCS = {
  short: bothSides('M3-25C18-27 26-17 28-4M7-20C19-16 23-4 24 7M10-14Q17-2 18 14'),
  long: bothSides('M3-25C28-26 25 2 30 24M8-19C23-12 20 10 24 33M10-14Q16 10 17 39M10 10 11 27'),
};

export function dyed([outline, strands]: Tress, dye?: HairDye): Impression[] {
  return dye ? [shape(outline, dye.fill), line(strands, dye.strands)] : [shape(outline)];
}

export function hasHair({ hairColour, hairLength, hairForm }: Traits): boolean {
  return hairLength !== 'bald' && Boolean(hairColour ?? hairLength ?? hairForm);
}

function looseHair({ hairLength, hairForm, who }: Traits): Tress {
  const isLong = hairLength === 'long';
  if (hairForm === 'curly') return isLong ? LONG_CURLY : CURLY;
  if (isLong) return hairForm === 'straight' ? LONG_STRAIGHT : LONG;
  if (!hairLength) return TOP;
  if (who !== 'woman') return CROP;
  return hairForm === 'straight' ? STRAIGHT_BOB : BOB;
}

/** Where the words don't say which, short hair is in locs and any other in a plait. */
function braidedHair(
  { hairLength }: Traits,
  { braided }: StatedStyles,
  dye?: HairDye,
): Impression[] {
  const inLocs = braided ? braided === 'locs' : hairLength === 'short';
  const length = hairLength === 'long' || hairLength === 'short' ? hairLength : undefined;
  if (!inLocs) return dyed(plait(PLAIT_LINKS[length ?? 'unknown']), dye);
  const locs = LOCS[length ?? 'short'];
  return [line(locs, { width: 6 }), line(locs, { stroke: dye?.fill ?? UNDYED, width: 2.8 })];
}

/** Where the words don't say which, long hair is in a ponytail and any other in a bun. */
function tiedHair({ hairLength }: Traits, { tied }: StatedStyles): Tress {
  const inPonytail = tied ? tied === 'ponytail' : hairLength === 'long';
  return inPonytail ? PONYTAIL : BUN;
}

/** All the hair that shows. The face is printed over it. */
export function hair(traits: Traits, styles: StatedStyles, dye?: HairDye): Impression[] {
  const { hairLength, hairForm, headwear } = traits;
  if (!hasHair(traits) || headwear === 'scarf') return [];
  if (hairForm === 'braided') return [...braidedHair(traits, styles, dye), ...dyed(TOP, dye)];
  if (hairForm === 'tied') return [...dyed(tiedHair(traits, styles), dye), ...dyed(TOP, dye)];
  const loose = dyed(looseHair(traits), dye);
  if (hairLength) return loose;
  const unknownEnds = { stroke: SHADE, width: 1.4, dashes: '2 3' };
  return [line(bothSides('M19-2C24 8 21 18 10 20'), unknownEnds), ...loose];
}

/** The top edge of the face, as a path that goes on from its right temple to its left. */
export function hairline({ hairForm, hairLength, headwear, who }: Traits): string {
  const isSideParted = hairLength !== 'long' && who !== 'woman';
  if (headwear === 'scarf') return 'Q10-9 0-13Q-10-9-16-2';
  if (hairForm === 'curly') return 'A6 6 0 0 1 10-10A7 7 0 0 1 0-13A7 7 0 0 1-10-10A6 6 0 0 1-16-2';
  if (hairForm === 'straight') return isSideParted ? 'L14-9-10-15Z' : 'L0-16Z';
  if (isSideParted && !hairForm) return 'L13-11Q0-9-9-14Q-14-10-16-2';
  return 'Q5-6 0-15Q-5-6-16-2';
}
