/** Names taken apart, to compare them with an answer and to keep them off a card. */
import { ENGLISH } from '$lib/core/language/sentence/vocabulary/en';
import { GUJARATI } from '$lib/core/language/sentence/vocabulary/gu';
import { HINDI } from '$lib/core/language/sentence/vocabulary/hi';
import { ROMANISED } from '$lib/core/language/sentence/vocabulary/romanised';
import { fold } from '$lib/platform/i18n/text';

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}\p{Cf}]*/gu;

/** A name with no letters, such as an emoji, is one word. */
export function wordsIn(text: string): string[] {
  return fold(text).replaceAll("'", '').match(WORD) ?? [fold(text)];
}

const listed = (role: 'title' | 'respect'): Set<string> =>
  new Set([ENGLISH, HINDI, GUJARATI, ROMANISED].flatMap((words) => wordsIn(words[role] ?? '')));
const TITLES = listed('title');
const RESPECTS = listed('respect');

/** Written onto the name, as in "Ashaben". Three letters must be left, or "Ben" would vanish. */
const JOINED_RESPECT = /(?<=.{3})(?:bhai|behen|ben|ji|भाई|बहन|बेन|जी|ભાઈ|બહેન|બેન|જી)$/u;
/** A possessive with no apostrophe, and Gujarati's case endings, which join the word. */
const JOINED_ENDING = /(?:s|ન[ાીોેુ]ં?|થી|એ|ે)$/u;

/** The words of a name without its honorifics, unless it is nothing else ("Grandma"). */
export function bareWords(name: string): string[] {
  const words = wordsIn(name);
  const start = words.findIndex((word) => !TITLES.has(word));
  return words
    .slice(start)
    .filter((word, index) => index === 0 || !RESPECTS.has(word))
    .map((word) => word.replace(JOINED_RESPECT, ''));
}

export const BLANK = '…';

/** These scripts put no spaces between words, so a name can stand inside a longer run. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;

/** The text with a blank for each part of the name. Initials give too little away to hide. */
export function withoutName(text: string, name: string): string {
  // "O'Neil" is one word in a name, but a text is cut at apostrophes to find the name in "Sam's".
  const parts = [...bareWords(name), ...bareWords(name.replace(/['’]/g, ' '))];
  const hidden = new Set(parts.filter((part) => part.length > 1 || parts.every((p) => p === part)));
  const givesAway = (word: string): boolean =>
    [word, word.replace(JOINED_ENDING, '')].some((stem) =>
      hidden.has(stem.replace(JOINED_RESPECT, '')),
    );
  return parts
    .filter((part) => UNSPACED.test(part))
    .reduce((rest, part) => rest.replaceAll(part, BLANK), text)
    .replace(WORD, (word) => (givesAway(fold(word)) ? BLANK : word));
}
