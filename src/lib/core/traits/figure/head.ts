/** The head and what is worn on it. The face itself is always left blank. */
import type { Traits } from '../traits';
import { CLOTH_DYES, HAIR_DYES, hairDye, inkOn, RESIST, SHADE, type ClothColour } from './dyes';
import { dyed, hairline, hasHair, type Tress } from './hair';
import { bothSides, dotted, line, shape, type Impression } from './impression';
import type { StatedColours } from './read-colours';
import type { StatedStyles } from './read-styles';

const JAW = 'M-16-2C-16 11-9 20 0 20S16 11 16-2';
const CROWN = 'C16-14 9-20 0-20S-16-14-16-2';
const EARS = bothSides('M16-3C22-6 22 6 15 7');
const SHINE = 'M3-15Q9-14 11-8';
const GLASSES = bothSides('M0-1 3-1Q3-5 9-5Q15-5 15-1C15 8 3 8 3-1M15-2 17-3');

const HEADWEAR = {
  scarf: {
    outline:
      'M0-27C15-27 23-16 23 0Q23 13 19 20Q25 24 26 29Q14 41-4 43Q-20 39-26 29Q-25 24-19 20Q-23 13-23 0C-23-16-15-27 0-27Z',
    folds: 'M18 20Q6 32-16 26M21 28Q9 37-8 35',
  },
  turban: {
    outline: 'M-17 4C-28-8-25-26-6-30Q0-32 6-30C25-26 28-8 17 4Q11-8 0-14Q-11-8-17 4Z',
    folds:
      'M1-16Q8-23 13-25M-19-6Q-10-19 4-28M-20-15Q-14-23-6-27M6-17Q14-13 19-6M12-21Q17-19 20-15',
  },
  hat: {
    outline: 'M-20-13C-21-35 21-35 20-13Q26-11 25-7Q0-12-25-7Q-26-11-20-13Z',
    folds: 'M-17-15Q0-18 17-15',
  },
  peaked: {
    outline: 'M-21-8C-25-38 22-37 21-13Q31-13 34-6Q22-4 11-9Q-4-12-21-8Z',
    folds: 'M4-13Q11-15 18-13M-1-28Q-8-23-9-14',
  },
  brimless: {
    outline: 'M-21-7C-25-39 25-39 21-7Q0-13-21-7Z',
    folds: 'M-18-15Q0-20 18-15',
  },
};

const FACIAL_HAIR: Record<'beard' | 'moustache', Tress> = {
  beard: [
    'M-16-1Q-19 13-13 20Q-11 25-6 25Q0 31 6 25Q11 25 13 20Q19 13 16-1Q14 11 9 11Q4 6 0 9Q-4 6-9 11Q-14 11-16-1Z',
    bothSides('M2 14Q4 19 2 23M7 14Q8 18 6 22M12 12Q12 16 10 19'),
  ],
  moustache: [
    'M0 9C6 5 8 11 12 11C10 16 3 15 0 13C-3 15-10 16-12 11C-8 11-6 5 0 9Z',
    bothSides('M3 10 8 13'),
  ],
};

/** A beard is often not the colour of the hair, so one of no stated colour is only shaded. */
function beard({ beard: kind }: Traits, { beard: colour }: StatedColours): Impression[] {
  if (!kind || kind === 'none') return [];
  if (colour) return dyed(FACIAL_HAIR[kind], HAIR_DYES[colour]);
  const [outline, strands] = FACIAL_HAIR[kind];
  return [shape(outline), shape(outline, SHADE), line(strands, { width: 1.2 })];
}

function headwear(kind?: keyof typeof HEADWEAR, colour?: ClothColour): Impression[] {
  if (!kind) return [];
  const { outline, folds } = HEADWEAR[kind];
  return [
    shape(outline, colour && CLOTH_DYES[colour]),
    line(folds, { stroke: inkOn(colour), width: 1.3 }),
  ];
}

/** The blank face. Where nothing is known of the hair, the top of the head is left open. */
function face(traits: Traits, colours: StatedColours): Impression[] {
  const { hairColour, hairLength, headwear: worn } = traits;
  if (hasHair(traits)) {
    const inScarf = shape(JAW + CROWN, hairDye(hairColour, colours.hair)?.fill);
    return [...(worn === 'scarf' ? [inScarf] : []), shape(JAW + hairline(traits))];
  }
  if (hairLength === 'bald') {
    return [shape(EARS), shape(JAW + CROWN), line(SHINE, { stroke: RESIST, width: 2.6 })];
  }
  return worn ? [shape(JAW + CROWN)] : [shape(JAW), dotted(`M16-2${CROWN}`)];
}

export function head(traits: Traits, colours: StatedColours, { hat }: StatedStyles): Impression[] {
  const worn = headwear(hat ?? traits.headwear, colours.headwear);
  const blank = face(traits, colours);
  return [
    ...(traits.headwear === 'scarf' ? [...worn, ...blank] : [...blank, ...worn]),
    ...beard(traits, colours),
    ...(traits.glasses === 'glasses' ? [line(GLASSES, { width: 2.4, fill: `${RESIST}b3` })] : []),
  ];
}
