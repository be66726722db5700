/** The colours that a figure is printed in. They are the same in every theme, as a photo's are. */
import type { TraitValue } from '../traits';

export const IRON = '#17161a';
export const RESIST = '#fdfaf3';

/** The tile's colour in a light theme. A face is left in it, so it must be nobody's skin. */
export const TILE = '#ccd4e4';

/** A wash of indigo over the tile. It marks what has a place in the figure but no colour. */
export const SHADE = '#243b6b66';

export const CLOTH_DYES = {
  black: '#26252b',
  white: RESIST,
  grey: '#85837f',
  red: '#bd3529',
  maroon: '#742230',
  pink: '#ec94ae',
  orange: '#e07c26',
  yellow: '#efc239',
  green: '#3f7a47',
  teal: '#178688',
  blue: '#3a70bd',
  navy: '#243b6b',
  purple: '#74489e',
  brown: '#7b5030',
  beige: '#d6bd8e',
};
export type ClothColour = keyof typeof CLOTH_DYES;

const PALE_CLOTHS: readonly ClothColour[] = ['white', 'beige', 'yellow', 'pink'];

/** The colour in which a line shows on a cloth. */
export function inkOn(cloth?: ClothColour): string {
  return !cloth || PALE_CLOTHS.includes(cloth) ? IRON : RESIST;
}

export type HairColour = TraitValue<'hairColour'>;

export interface HairDye {
  fill: string;
  strands: { stroke: string; width: number; dashes?: string };
}

/** Each colour of hair has strands of its own pattern, so that none is told by colour alone. */
export const HAIR_DYES: Record<HairColour, HairDye> = {
  black: { fill: IRON, strands: { stroke: '#8b8998', width: 1 } },
  brown: { fill: '#74482a', strands: { stroke: '#e0bd94', width: 1.4 } },
  blonde: { fill: '#f0cb62', strands: { stroke: '#80560f', width: 1.9, dashes: '0 3.6' } },
  red: { fill: '#cc5722', strands: { stroke: '#ffe0b8', width: 1.5, dashes: '3 3.5' } },
  grey: { fill: '#f1eee7', strands: { stroke: '#77746f', width: 1.7 } },
  bright: { fill: '#cf3f97', strands: { stroke: '#7fe6e2', width: 2.8, dashes: '11 5 0 5' } },
};

export const BRIGHT_HAIR: readonly ClothColour[] = ['pink', 'purple', 'blue', 'teal', 'green'];

/** Bright hair is of its stated colour. With none stated it has two, so that it claims neither. */
export function hairDye(colour?: HairColour, stated?: ClothColour): HairDye | undefined {
  if (colour !== 'bright' || !stated) return colour && HAIR_DYES[colour];
  const strands = { ...HAIR_DYES.bright.strands, stroke: RESIST, width: 1.8 };
  return { fill: CLOTH_DYES[stated], strands };
}
