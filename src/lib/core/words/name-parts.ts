/** Names taken apart, within their own script. */
import { fold } from './fold';
import { keysOf, listed } from './tokens';
import { ENDINGS, HONORIFIC_SUFFIXES, TITLES } from './vocabulary/name-parts';

const titles = new Set(listed(TITLES));
const respects = listed(HONORIFIC_SUFFIXES);
const endings = listed(ENDINGS);

/**
 * The fewest letters that must remain when a suffix is taken off. Without it, "Ben" would vanish.
 */
const SHORTEST_STEM = 3;

/**
 * The folded words of a name, without punctuation. A name with no letters, such as an emoji, is one
 * word.
 */
export function nameWords(name: string): string[] {
  const words = keysOf(name).flatMap((key) => key.replaceAll("'", '').split('-'));
  return words.length > 0 ? words : [fold(name)];
}

export const isTitle = (word: string): boolean => titles.has(word);

function without(suffixes: readonly string[], word: string): string {
  const suffix = suffixes.find(
    (one) => word.endsWith(one) && word.length - one.length >= SHORTEST_STEM,
  );
  return suffix ? word.slice(0, -suffix.length) : word;
}

/** Takes a respectful suffix off a word, such as the "ben" of "Ashaben". */
export const withoutRespect = (word: string): string => without(respects, word);

/** Takes a possessive or case ending off a word, as in "Sam's" and "રાજની". */
export const withoutEnding = (word: string): string => without(endings, word);

/** The words of a name without its honorifics, unless it is nothing else ("Grandma"). */
export function bareWords(name: string): string[] {
  const words = nameWords(name);
  return words
    .slice(words.findIndex((word) => !isTitle(word)))
    .filter((word, index) => index === 0 || !respects.includes(word))
    .map(withoutRespect);
}
