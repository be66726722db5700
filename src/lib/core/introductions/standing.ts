/** Judges whether each clause says what is so, now, of the person. */
import { anyHasTag, hasTag, isUnlisted } from '$lib/core/words/tagger';
import { aboutOthers } from './whose';
import { beyond, isLook, type Clause, type Word } from './words';

/** A clause is `plain` unless it denies, is over, is only wished for, or is about somebody else. */
export type ClauseStanding = 'plain' | 'denied' | 'past' | 'unreal' | 'other';

/** Hindi and Gujarati say "used to" with this ending before "was": पहनता था. */
const HABIT = /(?:ता|ती|ते|તા|તી|તો|t[aeio])$/u;

const hasLook = (clause: Clause): boolean => clause.some(isLook);

function denies(word: Word): boolean {
  if (hasTag(word, 'no', 'denies', 'deniesAfter')) return true;
  if (word.key === 'instead') return !!word.after;
  // Elsewhere this word only asks for agreement.
  if (['ना', 'na'].includes(word.key)) return isLook(beyond(word, 'after', 'filler'));
  // "Shaved his beard" takes it away, and "shaved head" and "shaved his head" don't.
  const object = beyond(word, 'after', 'their', 'article', 'link', 'pointer');
  return (
    hasTag(word, 'removes') &&
    object !== word.after &&
    object?.key !== 'head' &&
    !hasTag(object, 'describes')
  );
}

/** Whether a clause only takes back the one before: "but not any more", "अब कटवा ली". */
const retracts = (clause: Clause | undefined): boolean =>
  !!clause &&
  clause.some(denies) &&
  !clause.some((word) => isLook(word) && !hasTag(word, 'removes')) &&
  !anyHasTag(clause, 'naming', 'speaker', 'knows', 'relation', 'otherName', 'met') &&
  (anyHasTag(clause, 'now', 'but', 'removes') || (clause.length <= 3 && !clause.some(isUnlisted)));

/** What a clause's own words say of it, with the clauses that follow it in view. */
function ownStanding(clause: Clause, following: readonly Clause[]): ClauseStanding {
  if (clause.some(denies)) return 'denied';
  if (anyHasTag(clause, 'unreal')) return 'unreal';
  const isPastTense = anyHasTag(clause, 'was');
  const isHabit = clause.some(
    (word) => hasTag(word, 'worn') && HABIT.test(word.key) && hasTag(word.after, 'was'),
  );
  const hasDate = isPastTense && anyHasTag(clause, 'dated') && !anyHasTag(clause, 'met');
  const isDated = isHabit || hasDate || anyHasTag(clause, 'formerly');
  const isOvertaken = isPastTense && following.some((later) => anyHasTag(later, 'now'));
  if ((isDated && !anyHasTag(clause, 'now')) || isOvertaken) return 'past';
  return hasLook(clause) && retracts(following[0]) ? 'past' : 'plain';
}

/** Whether a clause has no verb or subject of its own, and so shares those of the one before. */
const isFragment = (clause: Clause): boolean =>
  !anyHasTag(clause, 'but', 'now', 'subject', 'speaker', 'my', 'ownName', 'acts');

/** Whether an English denial or past reaches on: "used to have a beard and long hair". */
function reachesOn(clause: Clause, next: Clause, following: readonly Clause[]): boolean {
  if (anyHasTag(clause, 'closing', 'worn', 'deniesAfter') || !isFragment(next)) return false;
  if (next[0]?.pause === 'sentence') return false;
  if ([next, ...following.slice(0, 1)].some((one) => anyHasTag(one, 'or') && isFragment(one)))
    return true;
  if (next[0]?.pause) return false;
  return !anyHasTag(clause, 'no') && (hasTag(next[0], 'and', 'link', 'their') || !hasLook(clause));
}

/** Whether a verb that comes last reaches back: "दाढ़ी और चश्मा नहीं है". */
const reachesBack = (clause: Clause, next: Clause): boolean =>
  hasTag(next[0], 'and') &&
  anyHasTag(next, 'closing', 'worn', 'deniesAfter') &&
  !anyHasTag(next, 'subject', 'their', 'now', 'formerly') &&
  !anyHasTag(clause, 'closing', 'worn', 'is', 'wears');

/** How many later clauses can bear on one. */
const LOOK_AHEAD = 3;

export function standingsOf(clauses: readonly Clause[]): ClauseStanding[] {
  const after = (at: number): Clause[] => clauses.slice(at + 1, at + 1 + LOOK_AHEAD);
  const standings = clauses.map((clause, at) => ownStanding(clause, after(at)));
  const pairs = clauses.slice(1).map((next, at) => ({ clause: clauses[at] ?? [], next, at }));
  const spread = (from: number, to: number): void => {
    if (standings[to] === 'plain') standings[to] = standings[from] ?? 'plain';
  };
  for (const { clause, next, at } of pairs)
    if (reachesOn(clause, next, after(at + 1))) spread(at, at + 1);
  for (const { clause, next, at } of pairs.reverse())
    if (reachesBack(clause, next)) spread(at + 1, at);
  return aboutOthers(clauses).map((isOther, at) =>
    isOther ? 'other' : (standings[at] ?? 'plain'),
  );
}
