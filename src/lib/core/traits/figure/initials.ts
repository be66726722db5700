import { formsOf, isTitle } from '$lib/core/words/name-parts';
import { tokensOf } from '$lib/core/words/tokens';

const graphemes = new Intl.Segmenter();

/** Matches what follows a name to say who it is: "Priya (Accounts)", "Sam, next door". */
const ASIDE = /(?<=\S)\s*[(,].*/;

/** The first letters of a name's first and last words, without its titles: AP for "Dr Asha Patel". */
export function initialsOf(name: string): string {
  const words = tokensOf((formsOf(name)[0] ?? '').replace(ASIDE, ''));
  const names = words.filter(({ key }) => !isTitle(key)).map(({ text }) => text);
  const ends = names.length > 1 ? [names[0], names.at(-1)] : [names[0] ?? name.trim()];
  const letters = ends.map((word = '') => graphemes.segment(word).containing(0)?.segment ?? '');
  // Devanagari and Gujarati have no capitals, so two letters with no stop between them would read
  // as another name: आरव शाह as आशा.
  const hasCapitals = letters.every((letter) => letter.toUpperCase() !== letter.toLowerCase());
  return letters.join(hasCapitals ? '' : '.').toUpperCase();
}
