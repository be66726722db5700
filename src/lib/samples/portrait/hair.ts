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
  const [dark, light] = [mix(colour, IRON, 0.55), mix(colour, '#ffffff', 0.75)];
  const fringe =
    'M0 -124C62 -128 100 -82 95 -18Q94 0 85 12C82 -30 50 -50 0 -82C-50 -50 -82 -30 -85 12Q-94 0 -95 -18C-100 -82 -62 -128 0 -124Z';
  const [hairline, crown] = [
    [1, -83, 50, -54, 82, -34, 86, 8],
    [1, -123, 62, -127, 102, -80, 93, -12],
  ];
  const [core, rim] = [
    [-8, -110, -14, -140, 16, -142, 14, -110],
    [-42, -108, -58, -174, 58, -174, 42, -108],
  ];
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
    'M0 -128C72 -128 106 -78 108 -10C112 50 116 104 70 124C86 84 86 20 72 -36Q36 -43 16 -41L13 -56L9 -41Q-36 -44 -72 -36C-86 20 -86 84 -70 124C-116 104 -112 50 -108 -10C-106 -78 -72 -128 0 -128Z';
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

function curls(colour: Colour): Hair {
  const ring = (count: number, across: number, up: number, tone: Colour): string =>
    repeat(count, (share, chance) => {
      const angle = (share * 1.06 - 0.03) * Math.PI;
      const size = 0.62 + Math.sin(angle) * 0.4 + chance * 0.3;
      return move(
        `translate(${Math.cos(angle) * across} ${-26 - Math.sin(angle) * up + chance * 8}) rotate(${chance * 200 - 100}) scale(${size})`,
        fill(oval(0, 0, 18, 15), darken(tone, share < 0.4 ? 0.14 : 0)),
        line('M-12 5C-16 -12 10 -16 13 -2M-5 4C-7 -5 5 -8 7 0', lighten(tone, 0.35), 1.4, 0.6),
        line('M-9 12Q8 17 15 4M-1 7Q6 8 8 4', darken(tone, 0.5), 1.4, 0.5),
      );
    });
  const fringe = 'M-88 4C-112 -150 112 -150 88 4L81 2C78 -94 -78 -94 -81 2Z';
  return {
    behind: ring(17, 92, 100, darken(colour, 0.3)),
    fringe,
    inFront:
      fill(fringe, darken(colour, 0.3)) +
      ring(16, 88, 84, darken(colour, 0.12)) +
      ring(13, 82, 60, colour),
  };
}

export const styleHair = ({ style, colour }: Features['hair']): Hair =>
  ({ bun, crop, bob, curls })[style](colour);
