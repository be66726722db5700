/** Picks out and ranks the statements of a note that are worth remembering. */
import { detailsOf, type Detail } from './details';
import type { Passage } from './passages';
import { isRecorded, statementsOf, type Statement } from './statements';
import { anyHasTag, hasTag } from './words';

/** A statement that is worth bringing up next time. */
export interface News extends Statement {
  details: Detail[];
  worth: number;
}

/**
 * The most words in a statement that is asked about. A longer one is talk that rambles, or text
 * that the rules failed to split.
 */
const MAX_WORDS = 40;
/**
 * The fewest words in spoken news. Shorter talk is a reply, which means nothing without what it
 * answers.
 */
const MIN_SPOKEN_WORDS = 4;

function worthOf({ words }: Statement, details: Detail[]): number {
  const signs = [
    anyHasTag(words, 'topic'),
    anyHasTag(words, 'relation'),
    anyHasTag(words, 'verb'),
    details.some(({ kind }) => kind === 'date' || kind === 'soon'),
  ];
  return (details[0]?.worth ?? 0) + signs.filter(Boolean).length - Number(anyHasTag(words, 'chat'));
}

/**
 * Whether a recorded statement is news. Most talk is not: it has to touch the person's life, and
 * say something definite about it.
 */
function standsOutInTalk({ words, details }: News): boolean {
  const signs = [
    anyHasTag(words, 'topic'),
    anyHasTag(words, 'relation'),
    words.some((word) => hasTag(word, 'verb') && !hasTag(word, 'grammar')),
    ...['name', 'place', 'date', 'soon'].map((sign) => details.some(({ kind }) => kind === sign)),
  ];
  const isAboutThem = anyHasTag(words, 'speaker', 'pronoun', 'relation', 'topic');
  return words.length >= MIN_SPOKEN_WORDS && isAboutThem && signs.filter(Boolean).length > 1;
}

/** A note's news, in the order told. Whatever the user took the trouble to type counts. */
export function newsIn(passages: readonly Passage[]): News[] {
  const all = statementsOf(passages).map((statement): News => {
    const details = statement.words.length > MAX_WORDS ? [] : detailsOf(statement);
    return { ...statement, details, worth: worthOf(statement, details) };
  });
  return isRecorded(passages) ? all.filter(standsOutInTalk) : all;
}

/** Sorts news so that the most worthwhile comes first. */
export function byWorth(news: readonly News[]): News[] {
  return news.toSorted((one, other) => other.worth - one.worth);
}
