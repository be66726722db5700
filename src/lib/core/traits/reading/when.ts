/** Tells the words that are true now from those about what is over, wished for or in doubt. */
import { anyHasTag, hasTag } from '$lib/core/words/tagger';
import { LIGHT, type LookClause, type LookWord, type WordsField } from './clauses';

/** Whether a clause only takes back the one before: "but not any more", "shaved it off". */
function retracts(words: readonly LookWord[]): boolean {
  if (anyHasTag(words, 'naming', 'hair')) return false;
  const isBare = words.every((word) => hasTag(word, ...LIGHT, 'but', 'denies', 'deniesBack'));
  const isDeniedNow = anyHasTag(words, 'denies', 'deniesBack') && anyHasTag(words, 'now');
  return anyHasTag(words, 'undoes') || (isBare && isDeniedNow);
}

/** Whether a clause goes on with the list that the last began: "used to have a beard, and glasses". */
function goesOn({ words, after }: LookClause, last: readonly LookWord[]): boolean {
  if (after === 'stop' || anyHasTag(words, 'but', 'now', 'is', 'he', 'she')) return false;
  const isList = hasTag(last.at(-1), 'naming', 'hair') && !anyHasTag(words, 'wears', 'denies');
  return after === 'word' || isList;
}

/** The clauses, emptied where they aren't true now. */
export function withoutPast(clauses: readonly LookClause[], field?: WordsField): LookClause[] {
  // A note or a query may recall a meeting, "she was tall", but a cue has no need of the past tense.
  const mayRecall = !field || field === 'note' || field === 'clothes';
  const lastNow = clauses.findLastIndex(({ words }) => anyHasTag(words, 'now'));
  let isOver = false;
  return clauses.map((clause, at) => {
    const { words, after } = clause;
    const hasYear = words.some(({ key }) => /^(?:19|20)\d\d$/.test(key));
    isOver =
      (isOver && goesOn(clause, clauses[at - 1]?.words ?? [])) ||
      (anyHasTag(words, 'was') && (!mayRecall || hasYear || at < lastNow)) ||
      anyHasTag(words, 'notNow');
    return isOver || retracts(clauses[at + 1]?.words ?? []) ? { after, words: [] } : clause;
  });
}
