/** Splits a text into words, and tags each with the vocabulary lists that hold it. */
import { indexOfLists, tokensOf, type WordToken } from '$lib/core/words/tokens';
import { ENGLISH, ENGLISH_ACRONYMS, ENGLISH_ENDINGS, ROMANISED } from './vocabulary/en';
import { GUJARATI, GUJARATI_ENDING, GUJARATI_FUTURE } from './vocabulary/gu';
import { HINDI, HINDI_FUTURE } from './vocabulary/hi';
import type { WordTag } from './vocabulary/tags';
import { BASE_FORMS, VERB_FORMS } from './vocabulary/verbs';

export interface RecallWord extends WordToken {
  /** Empty for a word in no list, which is most likely a name or a noun. */
  tags: readonly (WordTag | 'verb' | 'romanised')[];
}

const KINDS = indexOfLists<WordTag>([ENGLISH, HINDI, GUJARATI, ROMANISED]);
const IN_LATIN_LETTERS = indexOfLists([ROMANISED]);

/** The tags that a word keeps when it has a plural, possessive or Gujarati ending. */
const INFLECTED: WordTag[] = ['relation', 'topic', 'place', 'date', 'weekday', 'unit'];

function kindsOf(key: string): RecallWord['tags'] {
  const listed = KINDS.get(key);
  if (VERB_FORMS.has(key)) return [...(listed ?? []), 'verb'];
  if (listed) return IN_LATIN_LETTERS.has(key) ? [...listed, 'romanised'] : listed;
  if (BASE_FORMS.has(key)) return ['grammar'];
  if (key.endsWith(ENGLISH_ENDINGS.denial)) return ['caution'];
  if (/^\p{Sc}?\p{Nd}/u.test(key)) return ['number'];
  const stem =
    KINDS.get(key.replace(ENGLISH_ENDINGS.plural, '').replace(GUJARATI_ENDING, '')) ?? [];
  const inherited = INFLECTED.filter((kind) => stem.includes(kind));
  if (inherited.length > 0) return inherited;
  return HINDI_FUTURE.test(key) || GUJARATI_FUTURE.test(key) ? ['closing'] : [];
}

export function hasTag(word: RecallWord | undefined, ...tags: RecallWord['tags']): boolean {
  return tags.some((kind) => word?.tags.includes(kind));
}

export function anyHasTag(words: readonly RecallWord[], ...tags: RecallWord['tags']): boolean {
  return words.some((word) => hasTag(word, ...tags));
}

export function isUnlisted(word: RecallWord | undefined): boolean {
  return word?.tags.length === 0;
}

/** Whether a word says something about a person's life, unlike grammar and small talk. */
export function isMeaningful(word: RecallWord): boolean {
  return isUnlisted(word) || hasTag(word, 'topic', 'relation', 'place');
}

/** Settles the words that are in two lists, by their neighbours. */
function inContext(word: RecallWord, index: number, words: RecallWord[]): RecallWord {
  const [before, after] = [words[index - 1], words[index + 1]];
  if (ENGLISH_ACRONYMS.includes(word.text)) return { ...word, tags: [] };
  // "May" is a month and a doubt.
  if (hasTag(word, 'date') && hasTag(word, 'caution')) {
    const isMonth =
      hasTag(before, 'number', 'pointer', 'of', 'leadsToTime') ||
      hasTag(after, 'number', 'romanised');
    return { ...word, tags: [isMonth ? 'date' : 'caution'] };
  }
  // "ગયા" is "last" before a unit and "went" elsewhere.
  if (hasTag(word, 'pointer') && hasTag(word, 'closing')) {
    return { ...word, tags: [hasTag(after, 'unit', 'date') ? 'pointer' : 'closing'] };
  }
  return word;
}

export function wordsOf(text: string): RecallWord[] {
  return tokensOf(text)
    .map((token): RecallWord => ({ ...token, tags: kindsOf(token.key) }))
    .map(inContext);
}
