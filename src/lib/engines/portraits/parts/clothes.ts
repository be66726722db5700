import {
  COTTON,
  darken,
  fill,
  GOLD,
  INDIGO,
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

/**
 * Draws the body, which runs past the bottom of the picture and leaves a neckline of the given
 * depth.
 */
function body(colour: Colour, neckline: number, ...marks: string[]): string {
  const outline = `M-54 146C-84 172 -150 174 -180 210C-208 246 -212 320 -218 400H218C212 320 208 246 180 210C150 174 84 172 54 146C50 ${neckline} -50 ${neckline} -54 146Z`;
  const shade = mix(colour, IRON, 0.75);
  return (
    shaded('cloth', outline, lighten(colour, 0.08), mix(colour, IRON, 0.25)) +
    within(
      'body',
      outline,
      ...marks,
      soft(
        7,
        mirrored(line('M150 280Q140 330 146 400', shade, 9, 0.45)),
        line('M190 216Q214 280 218 400', shade, 26, 0.35),
        line('M-84 178Q-150 186 -176 226', COTTON, 12, 0.16),
      ),
    )
  );
}

const beads = (path: string, colour: Colour, size: number, spacing: number): string =>
  `<g stroke-dasharray="0 ${spacing}">${line(path, colour, size)}</g>`;

function shawl(colour: Colour): string {
  const rosette = fill(
    oval(0, -5, 2, 3.4) + oval(0, 5, 2, 3.4) + oval(-5, 0, 3.4, 2) + oval(5, 0, 3.4, 2),
    COTTON,
    0.7,
  );
  const print = `<pattern id="print" width="40" height="40" patternUnits="userSpaceOnUse" patternTransform="rotate(38)">${move('translate(10 10)', rosette)}${fill(oval(30, 30, 3), IRON, 0.55)}</pattern>`;
  const border = (path: string): string =>
    line(path, IRON, 32) +
    line(path, COTTON, 27) +
    line(path, INDIGO, 23) +
    beads(path, COTTON, 11, 18) +
    beads(path, colour, 6, 18);
  // One end is thrown across the chest and over the far shoulder.
  const under = 'M68 140C72 190 58 222 30 242';
  const over = 'M-68 140C-80 280 70 286 168 180';
  const hem = 'M-216 290C-110 420 130 390 214 250';
  const folds = 'M-108 176C-112 320 90 310 184 204M-150 190C-150 360 110 344 196 228';
  return body(
    colour,
    226,
    print,
    fill('M-220 140H220V400H-220Z', 'url(#print)'),
    fill('M-68 140Q-70 230 0 256Q72 220 68 140Z', mix(COTTON, GOLD, 0.12)),
    line('M-54 146C-50 226 50 226 54 146', GOLD, 9),
    soft(3, line(folds, IRON, 6, 0.3), move('translate(0 8)', line(folds, COTTON, 5, 0.12))),
    border(under),
    soft(7, line(over + hem, IRON, 38, 0.35)),
    border(over + hem),
  );
}

function parka(colour: Colour): string {
  const seam = mix(colour, IRON, 0.55);
  const hood = 'M44 116C84 112 122 140 120 170C116 204 50 226 6 262C26 220 58 180 44 116Z';
  return (
    body(
      colour,
      204,
      fill('M-56 140H56L40 230L0 280L-40 230Z', mix(COTTON, IRON, 0.1)),
      line('M-54 146C-50 204 50 204 54 146', mix(COTTON, IRON, 0.28), 12),
      mirrored(
        soft(7, fill(hood, IRON, 0.5), line('M124 184Q90 226 10 266', IRON, 10, 0.4)),
        line(
          'M62 306h66v24l-33 8l-33 -8ZM66 332V400M124 332V400M16 262V400M158 194Q142 240 150 286',
          seam,
          1.8,
          0.8,
        ),
        fill(oval(95, 324, 4), GOLD),
      ),
      line('M0 262V400', seam, 9),
      beads('M0 266V400', GOLD, 4, 5),
    ) +
    mirrored(
      fill(hood, lighten(colour, 0.1)),
      soft(
        3,
        line('M66 128C84 160 62 204 28 238', seam, 6, 0.55),
        line('M92 136Q116 166 84 196', COTTON, 6, 0.16),
      ),
      line('M45 118C58 180 26 220 6 262', seam, 3),
      line('M42 226Q36 264 41 300', COTTON, 3, 0.9),
      line('M41 300v8', GOLD, 5),
    )
  );
}

function jumper(colour: Colour): string {
  const stitch = darken(colour, 0.35);
  const collar = 'M-50 134Q0 162 50 134Q60 152 60 176Q0 214 -60 176Q-60 152 -50 134Z';
  return (
    body(
      colour,
      170,
      strands(
        [-56, 170, -170, 200, -200, 250, -214, 400],
        [56, 170, 170, 200, 200, 250, 214, 400],
        48,
        stitch,
      ),
      soft(7, line('M-56 182Q4 222 62 180', IRON, 12, 0.4)),
    ) +
    shaded('collar', collar, lighten(colour, 0.12), darken(colour, 0.2)) +
    within(
      'ribs',
      collar,
      repeat(19, (share) =>
        line(`M${share * 100 - 50} 130L${share * 128 - 64} 200`, stitch, 1.6, 0.45),
      ),
    )
  );
}

function shirt(colour: Colour): string {
  const collar = 'M50 130Q68 146 76 168L48 222L0 200Q46 172 50 130Z';
  return (
    body(
      colour,
      214,
      repeat(32, (share) =>
        line(`M${share * 400 - 200} 140L${share * 440 - 220} 400`, COTTON, 1, 0.16),
      ),
      line('M0 200V400', mix(colour, IRON, 0.3), 20),
      beads('M0 232V400', COTTON, 8, 52),
      soft(3, mirrored(line('M76 172L48 226L0 204', IRON, 7, 0.6))),
    ) + mirrored(fill(collar, mix(colour, '#a9c0f0', 0.2)))
  );
}

export const drawClothes = ({ style, colour }: Features['clothes']): string =>
  ({ shawl, parka, jumper, shirt })[style](colour);
