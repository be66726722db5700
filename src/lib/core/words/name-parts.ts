/** Names taken apart, within their own script. */
import { fold } from './fold';
import { keysOf, listed, tokensOf } from './tokens';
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

/** Matches the letters after a name, from a comma and two capitals on: ", MBA", ", Ph.D.". */
const QUALIFICATIONS = /, ?[A-Z][a-z]?\.?[A-Z][A-Za-z.]{0,4}(?:[ ,].*)?$/;

/**
 * Matches one word in brackets or quotes, in the middle of a name. At the end it more often says
 * where somebody is from: "Priya (Accounts)".
 */
const NICKNAME = /(?<=\S) [("“'‘]([^\s()"“”]+)[)"”'’](?= \S)/u;

/**
 * The names that somebody goes by, without their qualifications. "Robert (Bob) Finch, MBA" is
 * Robert Finch and Bob Finch.
 */
export function formsOf(name: string): string[] {
  const plain = name.replace(QUALIFICATIONS, '');
  const [before = '', nickname, ...after] = plain.split(NICKNAME);
  if (!nickname || isTitle(nameWords(nickname).join(''))) return [plain];
  return [before + after.join(' '), nickname + after.join(' ')];
}

/** What somebody is called for short, as it was typed: their first name, and any nickname. */
export function firstNamesOf(name: string): string[] {
  return formsOf(name).flatMap(
    (form) => tokensOf(form).find(({ key }) => !isTitle(key))?.text ?? [],
  );
}
