/** Picks out and ranks the sentences of a note that are worth remembering. */
import { fold } from '$lib/core/words/fold';
import { anyHasTag, hasTag } from '$lib/core/words/tagger';
import { detailsOf, type Detail, type TaggedSentence } from './details';
import { withDoubts, type Passage } from './passages';
import { isRecorded, isTooLong, sentencesIn, type NoteSentence } from './sentences';
import { ENGLISH_QUESTION } from './vocabulary/en';
import { isMeaningful, wordsOf } from './words';

/** A whole sentence that is worth bringing up next time. */
export interface News extends TaggedSentence {
  details: Detail[];
  cites: string[];
  /** The keys of the words that may have been misheard. */
  doubtful: string[];
}

/**
 * The confidence threshold for a passage. Below it, a word is probably misheard, and a question
 * would teach the mistake.
 */
const MIN_CONFIDENCE = 0.6;

/**
 * The fewest words in spoken news. Shorter talk is a reply, which means nothing without what it
 * answers.
 */
const MIN_SPOKEN_WORDS = 4;

/** The most lines in a summary: what can be read on the way to the door. */
export const MAX_SUMMARY_LINES = 5;

function statesSomething(sentence: NoteSentence): boolean {
  const { text, sources } = sentence;
  if (isTooLong(sentence) || /\?\W*$/.test(text) || ENGLISH_QUESTION.test(text)) return false;
  return sources.every(({ confidence }) => confidence >= MIN_CONFIDENCE);
}

function newsOf({ text, sources }: NoteSentence): News {
  const words = wordsOf(text);
  return {
    text,
    words,
    details: detailsOf({ text, words }),
    cites: sources.map(({ id }) => id),
    doubtful: sources.flatMap(({ doubtful = [] }) => doubtful),
  };
}

/**
 * Whether a recorded sentence is news. Most talk is not: it has to touch the person's life, and say
 * something definite about it.
 */
function standsOutInTalk({ words, details }: News): boolean {
  const signs = [
    anyHasTag(words, 'topic'),
    anyHasTag(words, 'relation'),
    words.some((word) => hasTag(word, 'verb') && !hasTag(word, 'grammar')),
    ...['name', 'place', 'date', 'soon'].map((sign) => details.some(({ kind }) => kind === sign)),
  ];
  const isAboutThem = anyHasTag(words, 'pronoun', 'relation', 'topic');
  return words.length >= MIN_SPOKEN_WORDS && isAboutThem && signs.filter(Boolean).length > 1;
}

/** A note's news, in the order told. Whatever the user took the trouble to type counts. */
export function newsIn(passages: readonly Passage[]): News[] {
  const news = sentencesIn(passages)
    .filter(statesSomething)
    .map(newsOf)
    .filter(({ words }) => words.some(isMeaningful) || anyHasTag(words, 'date'));
  return isRecorded(passages) ? news.filter(standsOutInTalk) : news;
}

function worthOf({ words, details }: News): number {
  const signs = [
    anyHasTag(words, 'topic'),
    anyHasTag(words, 'relation'),
    anyHasTag(words, 'verb'),
    details.some(({ kind }) => kind === 'date' || kind === 'soon'),
  ];
  return (details[0]?.worth ?? 0) + signs.filter(Boolean).length - Number(anyHasTag(words, 'chat'));
}

/** Sorts news so that the most worthwhile comes first. */
export function byWorth(news: readonly News[]): News[] {
  return news.toSorted((one, other) => worthOf(other) - worthOf(one));
}

/** The note's main sentences, in the order told. */
export function summaryOf(passages: readonly Passage[]): { text: string; cites: string[] }[] {
  const distinct = [...new Map(newsIn(passages).map((item) => [fold(item.text), item])).values()];
  const best = new Set(byWorth(distinct).slice(0, MAX_SUMMARY_LINES));
  return distinct
    .filter((item) => best.has(item))
    .map(({ text, cites, doubtful }) => ({ text: withDoubts(text, doubtful), cites }));
}
