/** Names taken apart, within their own script. */
import { fold } from './fold';
import { keysOf, listed } from './tokens';
import { ENDINGS, RESPECTS, TITLES } from './vocabulary/name-parts';

const [titles, respects, endings] = [new Set(listed(TITLES)), listed(RESPECTS), listed(ENDINGS)];

/** Fewer letters than this are no name on their own, or "Ben" would vanish. */
const SHORTEST_STEM = 3;

/**
 * Punctuation inside a name makes no difference. A name with no letters, such as an emoji, is one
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

/** "Ashaben" without its "ben". */
export const withoutRespect = (word: string): string => without(respects, word);

/** "Sam's" and "રાજની" without what joins them to the sentence. */
export const withoutEnding = (word: string): string => without(endings, word);

/** The words of a name without its honorifics, unless it is nothing else ("Grandma"). */
export function bareWords(name: string): string[] {
  const words = nameWords(name);
  return words
    .slice(words.findIndex((word) => !isTitle(word)))
    .filter((word, index) => index === 0 || !respects.includes(word))
    .map(withoutRespect);
}
