import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';
import type { Asset } from './asset';

/** The weights that Halo sets. Dropping the rest of the axis takes two fifths off a font. */
const WEIGHTS = { min: 400, max: 700 };

/** Joiners, the dotted circle that carries a lone mark, the rupee sign and the dandas. */
const SHARED_MARKS = '\u200c\u200d\u25cc\u20b9\u0964\u0965';
const BLOCK_LENGTH = 128;
const SCRIPTS = [
  { script: 'devanagari', locale: 'hi', block: 0x900 },
  { script: 'gujarati', locale: 'gu', block: 0xa80 },
];

function cut(name: string, script: string, text: string, wght: number | typeof WEIGHTS): Asset {
  const source = readFileSync(
    createRequire(import.meta.url).resolve(
      `@fontsource-variable/noto-sans-${script}/files/noto-sans-${script}-${script}-wght-normal.woff2`,
    ),
  );
  return {
    name: `${name}.woff2`,
    inputs: [source, text, JSON.stringify(wght)],
    make: () => subsetFont(source, text, { targetFormat: 'woff2', variationAxes: { wght } }),
  };
}

/** For each script, a font for reading and one with only its language's name, for the switch. */
export const fonts: Asset[] = SCRIPTS.flatMap(({ script, locale, block }) => {
  const letters = Array.from({ length: BLOCK_LENGTH }, (_, at) => String.fromCodePoint(block + at));
  const { language_name } = JSON.parse(readFileSync(`messages/common/${locale}.json`, 'utf8')) as {
    language_name: string;
  };
  return [
    cut(script, script, letters.join('') + SHARED_MARKS, WEIGHTS),
    cut(`name-${locale}`, script, language_name, WEIGHTS.min),
  ];
});
