import { fold } from '$lib/platform/i18n/text';
import { ENGLISH, ROMANISED } from './vocabulary/en';
import { GUJARATI, GUJARATI_ENDING, GUJARATI_FUTURE } from './vocabulary/gu';
import { HINDI, HINDI_FUTURE } from './vocabulary/hi';
import type { Kind } from './vocabulary/kinds';
import { BASE_FORMS, verbOf } from './vocabulary/verbs';

export interface Word {
  text: string;
  /** One spelling for all the ways to type it. */
  key: string;
  /** Where it stands in its text. */
  start: number;
  end: number;
  /** Empty for a word in no list, which is most likely a name or a noun. */
  kinds: readonly (Kind | 'verb' | 'romanised')[];
}

const WORD =
  /\p{Sc}?[\p{L}\p{N}][\p{L}\p{M}\p{N}\p{Cf}]*(?:(?:['’.:/&@-]|,(?=\d\d))[\p{L}\p{M}\p{N}\p{Cf}]+)*%?/gu;

const keyOf = (text: string): string => fold(text).replaceAll('\u0901', '\u0902');

const KINDS = new Map<string, Word['kinds']>();
for (const vocabulary of [ENGLISH, HINDI, GUJARATI, ROMANISED]) {
  const extra = vocabulary === ROMANISED ? (['romanised'] as const) : [];
  for (const [kind, list] of Object.entries(vocabulary) as [Kind, string][]) {
    for (const key of list.match(/\S+/g)?.map(keyOf) ?? []) {
      KINDS.set(key, [...(KINDS.get(key) ?? []), kind, ...extra]);
    }
  }
}

/** What a word still is with a plural, possessive or Gujarati ending. */
const INFLECTED: Kind[] = ['relation', 'topic', 'place', 'date', 'unit'];

function kindsOf(key: string): Word['kinds'] {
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

export function is(word: Word | undefined, ...kinds: Word['kinds']): boolean {
  return kinds.some((kind) => word?.kinds.includes(kind));
}

export function has(words: readonly Word[], ...kinds: Word['kinds']): boolean {
  return words.some((word) => is(word, ...kinds));
}

export function isUnlisted(word: Word | undefined): boolean {
  return word?.kinds.length === 0;
}

/** Whether it says something about their life, unlike grammar and small talk. */
export function isTelling(word: Word): boolean {
  return isUnlisted(word) || is(word, 'topic', 'relation', 'place');
}

/** Settles the words that are in two lists, by their neighbours. */
function inContext(word: Word, index: number, words: Word[]): Word {
  const [before, after] = [words[index - 1], words[index + 1]];
  if (/^(?:IT|US)$/.test(word.text)) return { ...word, kinds: [] };
  if (word.key === 'may') {
    const isMonth =
      is(before, 'number', 'pointer', 'of') ||
      is(after, 'number', 'romanised') ||
      /^(?:in|by|until|till|since|from)$/.test(before?.key ?? '');
    return { ...word, kinds: [isMonth ? 'date' : 'caution'] };
  }
  // "ગયા" is "last" before a unit and "went" elsewhere.
  if (is(word, 'pointer') && is(word, 'closing')) {
    return { ...word, kinds: [is(after, 'unit', 'date') ? 'pointer' : 'closing'] };
  }
  return word;
}

export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: typed, index }): Word => {
    const key = keyOf(typed);
    return { text: typed, key, start: index, end: index + typed.length, kinds: kindsOf(key) };
  }).map(inContext);
}
