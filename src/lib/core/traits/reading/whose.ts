/** Tells the words that are true now of this person from those about the past or somebody else. */
import { anyHasTag, hasTag, isUnlisted } from '$lib/core/words/tagger';
import type { LookClause, LookWord } from './clauses';

export const isPerson = (word: LookWord | undefined): boolean =>
  hasTag(word, 'relation', 'trade', 'who:man', 'who:woman', 'age:child');

/** Whether the word at a place owns what follows: "Mum's", "बेटे की", "દીકરાની". */
const isOwner = (words: readonly LookWord[], at: number): boolean =>
  (words[at]?.ending === 'of' && !hasTag(words[at], 'naming')) ||
  (words[at]?.ending === 'of' && isPerson(words[at])) ||
  hasTag(words[at + 1], 'owns');

/** Whether a relation is said to be somebody's, as in "my sister" or "mother of Raj". */
export const isIntroduced = (words: readonly LookWord[], at: number): boolean =>
  words[at + 1]?.key === 'of' ||
  words.slice(0, at).some((word, nth) => hasTag(word, 'my') || isOwner(words, nth));

/** Whether the person or pet at a place in a clause is somebody other than the one described. */
function isSomebodyElse(words: readonly LookWord[], at: number): boolean {
  const [word, before] = [words[at], words.slice(0, at)];
  if (hasTag(word, 'pet')) return !hasTag(word, 'describing') && !isPerson(words[at + 1]);
  if (!isPerson(word)) return false;
  if (anyHasTag(before, 'their', 'link', 'wears') && !anyHasTag(words.slice(at), 'owns')) {
    // In "दाढ़ी वाला आदमी", the word for "with" comes after what is worn.
    const isWearer = hasTag(before.at(-1), 'wears') && hasTag(before.at(-2), 'naming', 'hair');
    return !isWearer;
  }
  if (isOwner(words, at)) return !words.slice(at + 1).some(isPerson);
  if (word?.ending === 'plural' || hasTag(words[at + 1], 'place')) return true;
  // "Wife wears glasses" is about the wife, while "neighbour with glasses" is about the neighbour.
  const next = words[at + 1];
  const goesOn = !!next && next.key !== 'with' && !hasTag(next, 'link');
  return hasTag(word, 'kinsman', 'kinswoman') && goesOn && !isIntroduced(words, at);
}

/** Where a clause turns to somebody else, with the words that describe them: "the tall man". */
function turnsAwayAt(words: readonly LookWord[]): number | undefined {
  const at = words.findIndex((_, nth) => isSomebodyElse(words, nth));
  if (at < 0) return undefined;
  const lead = words.slice(0, at);
  return (
    lead.findLastIndex((word) => !hasTag(word, 'telling', 'describing', 'quality', 'their')) + 1
  );
}

/** Whether "who" takes up a name just given: "works with Tom, who has a beard". */
function followsName({ words }: LookClause, last: LookClause | undefined): boolean {
  const name = last?.words.at(-1);
  const isName = isUnlisted(name) && /^\p{Lu}/u.test(name?.text ?? '');
  return hasTag(words[0], 'who') && isName && anyHasTag(last?.words ?? [], 'link', 'wears');
}

/** The clauses, each cut off where it turns to somebody else. */
function withoutOthers(clauses: readonly LookClause[]): LookClause[] {
  // Somebody who opens a clause keeps the whole sentence. Somebody mentioned keeps it to a comma.
  let away: 'sentence' | 'comma' | undefined;
  return clauses.map((clause, at) => {
    const { words, after } = clause;
    const endsMention = away === 'comma' && after === 'comma' && !hasTag(words[0], 'who');
    if (after === 'stop' || endsMention || anyHasTag(words, 'self')) away = undefined;
    if (words[0]?.key === 'whose' || followsName(clause, clauses[at - 1])) away ??= 'comma';
    if (away) return { after, words: [] };
    const turn = turnsAwayAt(words);
    if (turn !== undefined) away = turn === 0 ? 'sentence' : 'comma';
    return { after, words: words.slice(0, turn) };
  });
}

/** The clauses, emptied where they say what is over, wished for or in doubt. */
function withoutPast(clauses: readonly LookClause[]): LookClause[] {
  const lastNow = clauses.findLastIndex(({ words }) => anyHasTag(words, 'now'));
  let isOver = false;
  return clauses.map(({ words, after }, at) => {
    const carriesOn = isOver && after === 'word' && !anyHasTag(words, 'but', 'now', 'is');
    const isOvertaken = anyHasTag(words, 'was') && at < lastNow;
    isOver = carriesOn || isOvertaken || anyHasTag(words, 'notNow');
    return { after, words: isOver ? [] : words };
  });
}

export const ownAndPresent = (clauses: readonly LookClause[]): LookClause[] =>
  withoutPast(withoutOthers(clauses));
