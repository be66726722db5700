/**
 * Draws 60 made-up people from their words, to look at after a change to the figure. The sheet has
 * them enlarged, and then at the size of a row in the light theme, the dark theme and greys.
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { readColours } from '../src/lib/core/traits/figure/read-colours';
import { readStyles } from '../src/lib/core/traits/figure/read-styles';
import { traitsInText } from '../src/lib/core/traits/read-traits';
import { figuresSvg } from './assets/figures-svg';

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
  woman, long brown locs, orange dress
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
  woman, brown ponytail
  woman, long straight black hair
  woman, black hair, glasses, blue jacket
  woman, black hijab, glasses, black abaya
  young man, wheelchair, short blonde hair, yellow raincoat
  slim woman, stick, long red hair, navy dress
  broad woman, long curly black hair, yellow top
  short man, bald, glasses, white beard, red waistcoat
  older man, white topi, white beard, white kurta
  child, long blonde plait, glasses, purple jumper
  tall broad man, bald, black beard, grey suit
  petite slim woman, black bun, teal sari
  young woman, long curly red hair, green beanie, cream jumper
  older woman, long grey plait, white sari`.split('\n');

const looks = PEOPLE.map((words) => {
  const traits = traitsInText(words);
  const cues = { clothes: words };
  return { traits, colours: readColours(cues, traits), styles: readStyles(cues, traits) };
});

/** Everybody on a band of the page's colour, at the size that the band's height gives them. */
function band(top: number, height: number, columns: number, page: string, tile?: string): string {
  return `<rect y="${top}" width="1100" height="${height + 16}" fill="${page}"/>
    <svg y="${top + 8}" width="1100" height="${height}">${figuresSvg(looks, columns, tile)}</svg>`;
}

mkdirSync('test-results', { recursive: true });
writeFileSync(
  FILE,
  `<svg xmlns="http://www.w3.org/2000/svg" width="1100" height="1170">
    <filter id="greys"><feColorMatrix type="saturate" values="0"/></filter>
    ${band(0, 650, 10, '#f3ecdd')}
    ${band(666, 152, 20, '#f3ecdd')}
    ${band(834, 152, 20, '#17161a', '#9ba8c6')}
    <g filter="url(#greys)">${band(1002, 152, 20, '#fff')}</g>
  </svg>`,
);
console.log(`Wrote ${FILE}`);
