import { fold } from './fold';

export interface WordToken {
  /** The word as it was typed. */
  text: string;
  /** One spelling for all the ways to type it. */
  key: string;
  /** Where the word stands in its text. */
  start: number;
  end: number;
}

/**
 * Matches one word. An apostrophe or hyphen may stand inside it, and a number may hold separators
 * and signs.
 */
const WORD =
  /\p{Sc}?[\p{L}\p{N}][\p{L}\p{M}\p{N}\p{Cf}]*(?:(?:['’&-]|(?<=\p{N})[.:/](?=\p{N})|(?<=\p{N}),(?=\p{N}{2}))[\p{L}\p{M}\p{N}\p{Cf}]+)*%?/gu;

export function tokensOf(text: string): WordToken[] {
  return Array.from(text.matchAll(WORD), ({ 0: typed, index }) => ({
    text: typed,
    key: fold(typed),
    start: index,
    end: index + typed.length,
  }));
}

export const keysOf = (text: string): string[] => tokensOf(text).map(({ key }) => key);

/** Replaces each word of a text with what `change` returns for it. */
export function replaceWords(
  text: string,
  change: (token: WordToken, index: number, all: WordToken[]) => string,
): string {
  const tokens = tokensOf(text);
  const changed = tokens.map(
    (token, index) =>
      text.slice(tokens[index - 1]?.end ?? 0, token.start) + change(token, index, tokens),
  );
  return changed.join('') + text.slice(tokens.at(-1)?.end ?? 0);
}

/** The folded words of a vocabulary's list, in which they are separated by spaces. */
export const listed = (words: string): string[] => words.match(/\S+/g)?.map(fold) ?? [];

/**
 * Whether a word is in Latin letters, and so is taken to follow English order. English puts verbs
 * and prepositions before what they govern, while Hindi and Gujarati put them after it.
 */
export const isLatin = (word: { key: string } | undefined): boolean =>
  /^[a-z]/.test(word?.key ?? '');
