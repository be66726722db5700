/** Judges whether each clause says what is so, now, of the person. Any doubt counts against it. */
import { anyHasTag, hasTag, isUnlisted } from '$lib/core/words/tagger';
import { aboutOthers } from './whose';
import { beyond, isLook, type Clause, type Word } from './words';

/**
 * A `doubtful` clause denies, only wishes, or may be about somebody else. An `indirect` one gives no
 * cue, but may say how the user knows them: "used to be my boss", "sells hats".
 */
export type ClauseStanding = 'plain' | 'indirect' | 'doubtful';

/** Hindi and Gujarati say "used to" with this ending before "was": पहनता था. */
const HABIT = /(?:ता|ती|ते|તા|તી|તો|t[aeio])$/u;

const denies = (word: Word): boolean =>
  hasTag(word, 'denies', 'deniesAfter') ||
  // "Shaved his beard" takes it away, and "shaved head" doesn't.
  (hasTag(word, 'removes') && hasTag(word.after, 'their', 'article', 'link', 'pointer')) ||
  // Elsewhere this word only asks for agreement.
  (['ना', 'na'].includes(word.key) && isLook(beyond(word, 'after', 'filler')));

/** Whether a clause denies no look of its own, and so takes back the one before: "not any more". */
const retracts = (clause: Clause): boolean =>
  clause.some(denies) &&
  !anyHasTag(clause, 'naming') &&
  !clause.some((word) => isLook(word) && !denies(word)) &&
  (anyHasTag(clause, 'now', 'but', 'removes') || (clause.length <= 3 && !clause.some(isUnlisted)));

function ownStanding(clause: Clause, following: readonly Clause[]): ClauseStanding {
  if (clause.some(denies)) return 'doubtful';
  // "Had a beard" is how people tell of last night, so the tense needs a second sign.
  const isHabit = clause.some((word) => hasTag(word, 'worn') && HABIT.test(word.key));
  const isDated = isHabit || anyHasTag(clause, 'dated') || anyHasTag(following.flat(), 'now');
  const isOver = (anyHasTag(clause, 'was') && isDated) || retracts(following[0] ?? []);
  return isOver || anyHasTag(clause, 'formerly', 'handles') ? 'indirect' : 'plain';
}

const isVerbLast = (clause: Clause): boolean => anyHasTag(clause, 'closing', 'worn', 'deniesAfter');

/** Whether a clause has no verb or subject of its own, and so shares those of the one before. */
const isFragment = (clause: Clause): boolean =>
  !anyHasTag(clause, 'but', 'now', 'subject', 'speaker', 'my', 'ownName', 'acts');

/** Whether an English denial or past reaches on: "used to have a beard and long hair". */
function reachesOn(clause: Clause, [next = [], later = []]: readonly Clause[]): boolean {
  if (isVerbLast(clause) || !isFragment(next)) return false;
  if (anyHasTag([...next, ...later], 'or')) return true;
  const lacksObject = !clause.some(isLook) && !anyHasTag(clause, 'handles');
  return !next[0]?.pause && (lacksObject || hasTag(next[0], 'and', 'link', 'their'));
}

/** Whether a verb that comes last reaches back: "दाढ़ी और चश्मा नहीं है". */
const reachesBack = (clause: Clause, [next = []]: readonly Clause[]): boolean =>
  hasTag(next[0], 'and') && isVerbLast(next) && !isVerbLast(clause);

/** How many later clauses can bear on one. */
const LOOK_AHEAD = 3;

export function standingsOf(clauses: readonly Clause[]): ClauseStanding[] {
  const after = (at: number): Clause[] => clauses.slice(at + 1, at + 1 + LOOK_AHEAD);
  const standings = clauses.map((clause, at) => ownStanding(clause, after(at)));
  const spread = (from: number, to: number): void => {
    if (standings[to] === 'plain') standings[to] = standings[from] ?? 'plain';
  };
  for (const [at, clause] of clauses.entries())
    if (reachesOn(clause, after(at))) spread(at, at + 1);
  for (const [at, clause] of [...clauses.entries()].reverse())
    if (reachesBack(clause, after(at))) spread(at + 1, at);
  const isOfOther = aboutOthers(clauses);
  return standings.map((standing, at) => (isOfOther[at] ? 'doubtful' : standing));
}
