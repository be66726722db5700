/** Finds the words that deny a trait. English ones stand before it, Hindi and Gujarati ones after. */
import { anyHasTag, hasTag } from '$lib/core/words/tagger';
import { LIGHT, nearest, type LookClause, type LookWord, type WordInClause } from './clauses';

/** The denials of a word within its clause. Two cancel out: "never without her glasses". */
export function ownDenials({ before, after }: WordInClause): LookWord[] {
  const lastTrait = before.findIndex((word) => hasTag(word, 'naming'));
  const lead = lastTrait < 0 ? before : before.slice(0, lastTrait);
  const leading = lead.filter((word) => hasTag(word, 'denies'));
  const trailing = after.filter((word) => hasTag(word, 'deniesBack'));

  // A denial that an adjective has taken is spent: "not tall wears glasses".
  const between = lead.slice(0, lead.findIndex((word) => hasTag(word, 'denies')) + 1);
  const isSpent = anyHasTag(between, 'standalone') && !anyHasTag(between, 'wears', 'article');
  if (hasTag(nearest(before, ...LIGHT), 'denies') && !isSpent) return [...leading, ...trailing];

  const next = after.find((word) => !hasTag(word, ...LIGHT, 'owns', 'hair', 'beard:moustache'));
  return hasTag(next, 'deniesBack') ? trailing : [];
}

/** The denial that a clause shares with a neighbour: "no beard or glasses", "दाढ़ी और चश्मा नहीं". */
export function sharedDenials(clauses: readonly LookClause[], at: number): LookWord[] {
  const words = clauses[at]?.words ?? [];
  const next = clauses[at + 1]?.words ?? [];
  if (anyHasTag(words, 'denies', 'deniesBack', 'is', 'wears')) return [];
  const trailing = next.find((word) => hasTag(word, 'deniesBack'));
  if (trailing && hasTag(next[0], 'and', 'or') && hasTag(words.at(-1), 'naming')) return [trailing];

  const isInList =
    hasTag(words[0], 'or') || (hasTag(next[0], 'or') && clauses[at]?.after === 'comma');
  const earlier = clauses.slice(Math.max(at - 2, 0), at).flatMap((clause) => clause.words);
  return isInList ? earlier.filter((word) => hasTag(word, 'denies')).slice(-1) : [];
}

/** Whether a clause says no and nothing more: "none", "doesn't wear them", "not since March". */
export function isBareDenial(words: readonly LookWord[]): boolean {
  const denials = words.filter((word) => hasTag(word, 'denies', 'deniesBack', 'no'));
  const rest = words.find(
    (word) =>
      !denials.includes(word) && !hasTag(word, 'is', 'wears', 'article', 'now', 'but', 'he', 'she'),
  );
  return denials.length === 1 && (!rest || (hasTag(rest, 'link') && hasTag(words[0], 'denies')));
}
