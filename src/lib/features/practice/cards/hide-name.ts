/** Blanks somebody's name in the words about them, and leaves the words that only sound like it. */
import { LOOKS } from '$lib/core/words/introductions/vocabulary/looks';
import { bareWords, isTitle, withoutEnding, withoutRespect } from '$lib/core/words/name-parts';
import { soundsSame } from '$lib/core/words/sounds';
import { listed, replaceWords, type WordToken } from '$lib/core/words/tokens';
import { NAMES_THAT_DESCRIBE } from './vocabulary';

const BLANK = '…';

/**
 * Matches the scripts that put no spaces between words, in which a name can stand inside a longer
 * run.
 */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;

const describingWords = new Set([...Object.values(LOOKS), NAMES_THAT_DESCRIBE].flatMap(listed));

const wordsIn = ({ key }: WordToken): string[] => key.split('-');

/** A word without the endings that a name takes: "Sam's", "Rajbhai", "રાજની". */
function stemsOf(token: WordToken): string[] {
  const stems = wordsIn(token)
    .flatMap((word) => [word, withoutEnding(word)])
    .map((word) => word.replaceAll("'", ''));
  return [...new Set([...stems, ...stems.map(withoutRespect)])];
}

const anySoundsLike = (words: readonly string[], parts: readonly string[]): boolean =>
  words.some((word) => parts.some((part) => soundsSame(word, part)));

/**
 * The text with a blank for each part of the name, in any script. Initials give too little away to
 * hide. A name that is also a word stays where it is used as one, as in Tom Brown's "brown coat".
 * `isAboutLooks` says that the text is a cue, where that is the likelier use.
 */
export function withoutName(text: string, name: string, isAboutLooks = false): string {
  const allParts = bareWords(name);
  const parts = allParts.filter((part) => part.length > 1 || allParts.length === 1);
  const [firstName, laterNames] = [parts.slice(0, 1), parts.slice(1)];

  const soundsLike = (token: WordToken | undefined, some: string[]): boolean =>
    !!token && anySoundsLike(stemsOf(token), some);

  function isName(token: WordToken, before?: WordToken, after?: WordToken): boolean {
    if (!soundsLike(token, parts)) return false;
    if (before && (isTitle(before.key) || soundsLike(before, firstName))) return true;
    const describes = wordsIn(token).some((word) => describingWords.has(word));
    if (soundsLike(token, firstName))
      return !(isAboutLooks && describes) || soundsLike(after, laterNames);
    if (describes) return false;
    const hasEnding = !anySoundsLike(wordsIn(token), laterNames);
    return hasEnding || !(isAboutLooks || /^\p{Ll}/u.test(token.text));
  }

  const spaced = allParts
    .filter((part) => UNSPACED.test(part))
    .reduce((rest, part) => rest.replaceAll(part, BLANK), text);
  return replaceWords(spaced, (token, at, all) =>
    isName(token, all[at - 1], all[at + 1]) ? BLANK : token.text,
  );
}

/** Whether anything is left of a text but blanks and punctuation. */
export const saysSomething = (text: string): boolean => /[^\s\p{P}]/u.test(text);
