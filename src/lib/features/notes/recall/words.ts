/** Tags the words of a note with the vocabularies for recall. */
import { hasTag, isUnlisted, taggerFor, type TaggedWord } from '$lib/core/words/tagger';
import { ACQUAINTANCES, PETS, RELATIVES } from '$lib/core/words/vocabulary/relatives';
import {
  ENGLISH,
  ENGLISH_ACRONYMS,
  ENGLISH_DENIAL,
  ENGLISH_VERBS,
  ROMANISED,
} from './vocabulary/en';
import { GUJARATI, GUJARATI_FUTURE } from './vocabulary/gu';
import { HINDI, HINDI_FUTURE } from './vocabulary/hi';
import type { RecallTag } from './vocabulary/tags';

export type RecallWord = TaggedWord<RecallTag>;

const tag = taggerFor<RecallTag>(
  [
    ENGLISH,
    ENGLISH_VERBS,
    HINDI,
    GUJARATI,
    ROMANISED,
    { romanised: Object.values(ROMANISED).join(' ') },
    { relation: `${RELATIVES} ${ACQUAINTANCES} ${PETS}` },
  ],
  ['relation', 'topic', 'place', 'date', 'passing', 'unit'],
);

const GRAMMAR_ENDINGS = [ENGLISH_DENIAL, HINDI_FUTURE, GUJARATI_FUTURE];

/** A word's tags, where its form or its neighbours tell more than the lists do. */
function tagsInContext(word: RecallWord, before?: RecallWord, after?: RecallWord): RecallTag[] {
  if (ENGLISH_ACRONYMS.includes(word.text)) return [];
  if (/^\p{Sc}?\p{Nd}/u.test(word.key)) return ['number'];
  if (isUnlisted(word))
    return GRAMMAR_ENDINGS.some((ending) => ending.test(word.key)) ? ['grammar'] : [];
  // "May" is a month and a doubt.
  if (hasTag(word, 'grammar') && hasTag(word, 'date')) {
    const isMonth =
      hasTag(before, 'number', 'pointer', 'of', 'leadsToTime') ||
      /^\d/.test(after?.key ?? '') ||
      hasTag(after, 'romanised');
    return [isMonth ? 'date' : 'grammar'];
  }
  // "ગયા" is "last" before a unit and "went" elsewhere.
  const isOnlyGrammar = hasTag(word, 'pointer') && !hasTag(after, 'unit', 'date');
  return hasTag(word, 'grammar') && isOnlyGrammar ? ['grammar'] : [...word.tags];
}

export function wordsOf(text: string): RecallWord[] {
  const words: RecallWord[] = tag(text);
  for (const [at, word] of words.entries()) {
    word.tags = tagsInContext(word, words[at - 1], words[at + 1]);
  }
  return words;
}

/** Whether a word says something about a person's life, unlike grammar and small talk. */
export function isMeaningful(word: RecallWord): boolean {
  return isUnlisted(word) || hasTag(word, 'topic', 'relation', 'place');
}
