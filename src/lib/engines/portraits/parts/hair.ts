/** Hair is drawn for a head of HAIR_WIDTH, and stretched to fit. */
import {
  darken,
  fill,
  IRON,
  lighten,
  line,
  mirrored,
  mix,
  move,
  oval,
  repeat,
  shaded,
  soft,
  strands,
  within,
} from './brush';
import type { Colour, Features } from './features';

export const HAIR_WIDTH = 88;

interface Hair {
  behind: string;
  /** The outline of what lies over the face, and so casts a shadow on it. */
  fringe: string;
  inFront: string;
}

function bun(colour: Colour): Hair {
  const dark = mix(colour, IRON, 0.55);
  const light = mix(colour, '#ffffff', 0.75);
  const fringe =
    'M0 -124C62 -128 100 -82 95 -18Q94 0 85 12C82 -30 50 -50 0 -82C-50 -50 -82 -30 -85 12Q-94 0 -95 -18C-100 -82 -62 -128 0 -124Z';
  const hairline = [1, -83, 50, -54, 82, -34, 86, 8];
  const crown = [1, -123, 62, -127, 102, -80, 93, -12];
  const core = [-8, -110, -14, -140, 16, -142, 14, -110];
  const rim = [-42, -108, -58, -174, 58, -174, 42, -108];
  return {
    behind:
      shaded('bun', oval(0, -124, 45, 35), colour, dark) +
      strands(core, rim, 13, light) +
      strands(core, rim, 8, dark) +
      soft(3, line('M-36 -120Q0 -132 36 -120', IRON, 8, 0.4)),
    fringe,
    inFront:
      shaded('hair', fringe, mix(colour, light, 0.3), mix(colour, dark, 0.55)) +
      mirrored(strands(hairline, crown, 17, dark), strands(hairline, crown, 24, light)) +
      soft(1, line('M0 -82V-122', dark, 2.5, 0.8)),
  };
}

function crop(colour: Colour): Hair {
  const sheen = mix(colour, '#8f96ad', 0.45);
  const fringe =
    'M-86 14C-98 -30 -100 -78 -74 -104C-62 -130 -20 -142 18 -136C66 -134 92 -104 94 -62Q95 -20 86 14L80 12Q80 -22 70 -38Q72 -62 58 -74C24 -68 -20 -82 -54 -76Q-72 -62 -70 -38Q-80 -22 -80 12Z';
  return {
    behind: '',
    fringe,
    inFront:
      soft(1, fill(fringe, colour)) +
      within(
        'hair',
        fringe,
        soft(7, line('M-48 -102Q-10 -122 44 -106', sheen, 14, 0.4)),
        strands(
          [-56, -76, -66, -112, -30, -138, 20, -136],
          [56, -72, 66, -82, 84, -76, 92, -50],
          26,
          sheen,
        ),
        strands(
          [-60, -80, -76, -76, -80, -50, -80, -10],
          [-66, -104, -92, -92, -96, -60, -92, -20],
          7,
          sheen,
        ),
      ),
  };
}

function bob(colour: Colour): Hair {
  const sheen = mix(colour, '#8f96ad', 0.45);
  const fringe =
    'M0 -128C72 -128 106 -78 108 -10C112 50 116 104 66 124C82 84 84 20 72 -36Q36 -43 16 -41L13 -56L9 -41Q-36 -44 -72 -36C-84 20 -82 84 -66 124C-116 104 -112 50 -108 -10C-106 -78 -72 -128 0 -128Z';
  return {
    behind: fill(
      'M-98 0C-108 70 -100 120 -66 126H66C100 120 108 70 98 0Z',
      mix(colour, '#000000', 0.4),
    ),
    fringe,
    inFront:
      fill(fringe, colour) +
      within(
        'hair',
        fringe,
        soft(7, line('M-84 -52Q-54 -100 0 -94T74 -66', sheen, 13, 0.55)),
        strands(
          [-4, -126, -50, -116, -70, -80, -72, -34],
          [4, -126, 50, -116, 70, -80, 72, -34],
          30,
          sheen,
        ),
        mirrored(
          strands(
            [6, -126, 84, -110, 96, 30, 74, 118],
            [10, -128, 124, -124, 122, 70, 90, 112],
            10,
            sheen,
          ),
        ),
      ),
  };
}

function waves(colour: Colour): Hair {
  const lock = 'M-15 8C-18 -18 6 -36 34 -30C20 -24 20 -8 15 6Q0 16 -15 8Z';
  const row = (count: number, across: number, up: number, tone: Colour): string =>
    repeat(count, (share, chance) => {
      const angle = (0.06 + share * 0.88) * Math.PI;
      const place = `${Math.cos(angle) * across} ${-30 - Math.sin(angle) * up + chance * 6}`;
      return move(
        `translate(${place}) rotate(${75 - share * 130 + chance * 30}) scale(${0.3 + Math.sin(angle) * 0.75})`,
        fill(lock, darken(tone, chance * 0.14)),
        strands(
          [-13, 7, -16, -17, 6, -34, 32, -30],
          [11, 8, 14, -8, 16, -24, 32, -30],
          5,
          lighten(tone, 0.35),
        ),
      );
    });
  const fringe =
    'M-86 12C-98 -60 -74 -118 0 -118S98 -60 86 12L82 10C80 -46 66 -76 0 -76S-80 -46 -82 10Z';
  return {
    behind: row(15, 86, 86, darken(colour, 0.3)),
    fringe,
    inFront:
      soft(1, fill(fringe, darken(colour, 0.25))) +
      row(15, 88, 78, darken(colour, 0.2)) +
      row(14, 85, 62, darken(colour, 0.1)) +
      row(13, 80, 46, colour),
  };
}

export const styleHair = ({ style, colour }: Features['hair']): Hair =>
  ({ bun, crop, bob, waves })[style](colour);
