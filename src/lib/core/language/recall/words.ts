import { fold } from '$lib/platform/i18n/text';
import { ENGLISH, ROMANISED } from './vocabulary/en';
import { GUJARATI, GUJARATI_ENDING, GUJARATI_FUTURE } from './vocabulary/gu';
import { HINDI, HINDI_FUTURE } from './vocabulary/hi';
import type { WordTag } from './vocabulary/tags';
import { BASE_FORMS, verbOf } from './vocabulary/verbs';

export interface RecallWord {
  text: string;
  /** One spelling for all the ways to type it. */
  key: string;
  /** Where it stands in its text. */
  start: number;
  end: number;
  /** Empty for a word in no list, which is most likely a name or a noun. */
  tags: readonly (WordTag | 'verb' | 'romanised')[];
}

const WORD =
  /\p{Sc}?[\p{L}\p{N}][\p{L}\p{M}\p{N}\p{Cf}]*(?:(?:['’.:/&@-]|,(?=\d\d))[\p{L}\p{M}\p{N}\p{Cf}]+)*%?/gu;

const keyOf = (text: string): string => fold(text).replaceAll('\u0901', '\u0902');

const KINDS = new Map<string, RecallWord['tags']>();
for (const vocabulary of [ENGLISH, HINDI, GUJARATI, ROMANISED]) {
  const extra = vocabulary === ROMANISED ? (['romanised'] as const) : [];
  for (const [kind, list] of Object.entries(vocabulary) as [WordTag, string][]) {
    for (const key of list.match(/\S+/g)?.map(keyOf) ?? []) {
      KINDS.set(key, [...(KINDS.get(key) ?? []), kind, ...extra]);
    }
  }
}

/** What a word still is with a plural, possessive or Gujarati ending. */
const INFLECTED: WordTag[] = ['relation', 'topic', 'place', 'date', 'unit'];

function kindsOf(key: string): RecallWord['tags'] {
  const listed = KINDS.get(key);
  if (verbOf(key)) return [...(listed ?? []), 'verb'];
  if (listed) return listed;
  if (BASE_FORMS.has(key)) return ['grammar'];
  if (key.endsWith("n't")) return ['caution'];
  if (/^\p{Sc}?\p{Nd}/u.test(key)) return ['number'];
  const stem = KINDS.get(key.replace(/'?s$/, '').replace(GUJARATI_ENDING, '')) ?? [];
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

/** Whether it says something about their life, unlike grammar and small talk. */
export function isTelling(word: RecallWord): boolean {
  return isUnlisted(word) || hasTag(word, 'topic', 'relation', 'place');
}

/** Settles the words that are in two lists, by their neighbours. */
function inContext(word: RecallWord, index: number, words: RecallWord[]): RecallWord {
  const [before, after] = [words[index - 1], words[index + 1]];
  if (/^(?:IT|US)$/.test(word.text)) return { ...word, tags: [] };
  if (word.key === 'may') {
    const isMonth =
      hasTag(before, 'number', 'pointer', 'of') ||
      hasTag(after, 'number', 'romanised') ||
      /^(?:in|by|until|till|since|from)$/.test(before?.key ?? '');
    return { ...word, tags: [isMonth ? 'date' : 'caution'] };
  }
  // "ગયા" is "last" before a unit and "went" elsewhere.
  if (hasTag(word, 'pointer') && hasTag(word, 'closing')) {
    return { ...word, tags: [hasTag(after, 'unit', 'date') ? 'pointer' : 'closing'] };
  }
  return word;
}

export function wordsOf(text: string): RecallWord[] {
  return Array.from(text.matchAll(WORD), ({ 0: typed, index }): RecallWord => {
    const key = keyOf(typed);
    return { text: typed, key, start: index, end: index + typed.length, tags: kindsOf(key) };
  }).map(inContext);
}
