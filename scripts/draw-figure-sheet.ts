/**
 * Draws 60 made-up people from their words, to look at after a change to the figure. The sheet has
 * them enlarged, and then at the size of a row in the light theme, the dark theme and greys.
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { TILE } from '../src/lib/core/traits/figure/dyes';
import { readColours } from '../src/lib/core/traits/figure/read-colours';
import { traitsInText } from '../src/lib/core/traits/read-traits';
import { figureSvg } from './assets/figure-svg';

const FILE = 'test-results/figures.svg';

const PEOPLE = `older woman, grey bun, glasses, green cardigan
  young man, short black hair, red hoodie
  woman, pink hijab, navy coat
  middle-aged man, navy turban, black beard, glasses, white kurta
  woman, long black plait, yellow sari
  older man, bald, white moustache, stick, brown jacket
  woman, brown bob, wheelchair, teal jumper
  woman, straight black bob, glasses, red dress
  tall slim man, curly red hair, blue shirt
  child, short curly black hair, orange top
  broad man, ginger beard, brown hat, green parka
  woman, long blonde hair, purple fleece
  petite woman, long curly brown hair, pink blouse
  tall
  glasses
  man
  woman
  grey hair
  curly hair
  long hair
  red coat
  bald, beard, black shirt
  young woman, long blonde ponytail, grey hoodie
  man, short black locs, beard, maroon jumper
  older woman, red headscarf, grey hair, glasses, beige coat
  turban
  headscarf
  long straight pink hair, black hat, black jacket
  girl, child, brown plait, white shirt
  broad older man, short grey hair, wheelchair, navy blazer
  petite older woman, short curly white hair, stick, purple coat
  tall man, short straight blonde hair, white shirt
  stocky middle-aged man, black hair, black moustache, khaki uniform
  slim young woman, short blue hair, black top
  man, long brown hair, brown beard, grey jumper
  woman, short brown locs, orange dress
  tall man, orange turban, beard, blue suit
  tall woman, red bun, green scrubs
  boy, child, red cap, blue shirt
  middle-aged woman, long straight grey hair, maroon kurta
  man, brown hair, glasses
  man, short brown hair, glasses
  man, short brown hair, beard
  man, short curly brown hair, moustache
  woman, brown hair
  woman, long brown hair, glasses
  woman, brown bun
  woman, long straight black hair
  woman, black hair, glasses, blue jacket
  woman, black hijab, glasses, black abaya
  young man, wheelchair, short blonde hair, yellow raincoat
  slim woman, stick, long red hair, navy dress
  broad woman, long curly black hair, yellow top
  short man, bald, glasses, white beard, red waistcoat
  older man, white cap, white beard, white kurta
  child, long blonde plait, glasses, purple jumper
  tall broad man, bald, black beard, grey suit
  petite slim woman, black bun, teal sari
  young woman, long curly red hair, green hat, cream jumper
  older woman, long grey plait, white sari`.split('\n');

/** Everybody in rows, on a band of the page's colour. */
function band(top: number, size: number, columns: number, page: string, tile: string): string {
  const pitch = 1500 / columns;
  const figures = PEOPLE.map((words, index) => {
    const traits = traitsInText(words);
    const svg = figureSvg(traits, readColours({ clothes: words }, traits), tile);
    const [x, y] = [(index % columns) * pitch, top + Math.floor(index / columns) * (size + 8)];
    return `<svg x="${x + 4}" y="${y + 8}" width="${size}" height="${size}" viewBox="0 0 1 1"><g clip-path="url(#tile)">${svg}</g></svg>`;
  });
  return `<rect y="${top}" width="1500" height="900" fill="${page}"/>${figures.join('')}`;
}

mkdirSync('test-results', { recursive: true });
writeFileSync(
  FILE,
  `<svg xmlns="http://www.w3.org/2000/svg" width="1500" height="1420">
    <clipPath id="tile"><rect width="1" height="1" rx=".25"/></clipPath>
    <filter id="greys"><feColorMatrix type="saturate" values="0"/></filter>
    ${band(0, 140, 10, '#f3ecdd', TILE)}
    ${band(892, 48, 20, '#f3ecdd', TILE)}
    ${band(1068, 48, 20, '#17161a', '#9ba8c6')}
    <g filter="url(#greys)">${band(1244, 48, 20, '#fff', TILE)}</g>
  </svg>`,
);
console.log(`Wrote ${FILE}`);
