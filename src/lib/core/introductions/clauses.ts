/**
 * Divides words into clauses. Dictation has no commas, so a clause also begins where the words show
 * it. A wrong division can't turn a denial into a cue, since `standing.ts` reads across it.
 */
import type { WordRole } from '$lib/core/words/introductions/lexicon';
import { hasTag, isUnlisted } from '$lib/core/words/tagger';
import { isLatin } from '$lib/core/words/tokens';
import { beyond, isLook, wordsBeside, type Word } from './words';

type Test = (word: Word) => boolean;

const governs = (word: Word | undefined): boolean =>
  hasTag(word, 'governs') || word?.ending === 'of' || word?.ending === 'to';
const endsClause = (word: Word | undefined): boolean =>
  hasTag(word, 'closing', 'worn') ||
  (hasTag(word, 'met') && /^(?:m[ia]l|मिल|મળ)/u.test(word?.key ?? ''));

function leadsToLook(word: Word): boolean {
  // An unlisted word describes the look, unless it ends what came before: "from Tesco, deep voice".
  if (isUnlisted(word))
    return !hasTag(beyond(word, 'before', 'article'), 'link', 'my', 'knows', 'handles');
  if (hasTag(word, 'within', 'of')) return hasTag(word.before, 'body', 'describes');
  if (hasTag(word, 'with')) return !hasTag(word.after, 'their');
  if (hasTag(word, 'and')) return hasTag(word.before, 'colour', 'quality') && !isLook(word.before);
  if (word.key === 'to' || word.key === 'of')
    return hasTag(word.before, 'formerly', 'adverb', 'denies', 'quality');
  return hasTag(
    word,
    'opener',
    'beforeVerb',
    'describes',
    'body',
    'article',
    'their',
    'wears',
    'removes',
  );
}

const anyOf =
  (...roles: WordRole[]) =>
  (word: Word): boolean =>
    hasTag(word, ...roles);

/** Whether a name can be taken out of its clause, as in "my neighbour Sam" and unlike "I met Sam". */
function standsApart(word: Word): boolean {
  if (!hasTag(word, 'ownName')) return false;
  const last = wordsBeside(word, 'after', anyOf('ownName')).at(-1) ?? word;
  const before = beyond(word, 'before', 'ownName');
  const isBound =
    governs(before) ||
    hasTag(before, 'met', 'knows', 'formerly') ||
    hasTag(last.after, 'and', 'of', 'marks', 'alongside') ||
    (hasTag(last.after, 'met') && endsClause(last.after));
  return !isBound && (!last.ending || last.ending === 'plural');
}

/** Each rule finds the heart of a clause, which begins with the words that lead up to that. */
const HEARTS: Record<string, [isHeart: Test, leadsUp: Test]> = {
  'a look': [
    (word) =>
      (isLook(word) && !(hasTag(word, 'body') && !word.after && isLook(word.before))) ||
      (hasTag(word, 'colour') && isUnlisted(word.after)),
    leadsToLook,
  ],
  'a subject': [(word) => hasTag(word, 'subject', 'speaker', 'who'), anyOf('opener')],
  'somebody of theirs': [
    (word) =>
      hasTag(word, 'their', 'my') && !!word.after && !hasTag(word.before, 'met', 'knows', 'naming'),
    anyOf('opener', 'beforeVerb'),
  ],
  'an English verb': [
    (word) =>
      isLatin(word) &&
      hasTag(word, 'met', 'knows', 'dresses', 'verb', 'forgot') &&
      !endsClause(word),
    anyOf('opener', 'beforeVerb'),
  ],
  'the name': [standsApart, anyOf('ownName', 'beforeName')],
  'a turn': [
    (word) =>
      hasTag(word, 'but') ||
      (hasTag(word, 'compares') && isLatin(word) && !hasTag(word.before, 'acts')),
    anyOf('adverb', 'denies'),
  ],
};

/** Each rule says that a clause begins at this very word. */
const BEGINNINGS: Record<string, (word: Word, before: Word) => boolean> = {
  'after a closing verb': (word, before) =>
    endsClause(before) && !endsClause(word) && !hasTag(word, 'deniesAfter', 'marks', 'of'),
  'after the name': (word, before) => standsApart(before) && !hasTag(word, 'ownName', 'closing'),
  'after who they are': (word, before) =>
    hasTag(before, 'relation', 'trade') &&
    !before.ending &&
    (word.ending === 'in' || hasTag(word.after, 'within')) &&
    !hasTag(word, 'of'),
  'after a look': (word, before) =>
    isLook(hasTag(before, 'person') ? before.before : before) &&
    !hasTag(before, 'describes') &&
    (word.key === 'from' || hasTag(word, 'and', 'place', 'relation', 'trade', 'otherName')),
};

/** Whether the words so far only describe what is still to come: "long, dark hair". */
function runsOn(word: Word): boolean {
  const { previous } = word;
  const described = beyond(word, 'next', 'describes');
  const isLone = !previous?.before || hasTag(previous.before, 'wears', 'article');
  return (
    isLone &&
    hasTag(previous, 'quality') &&
    hasTag(word, 'describes') &&
    hasTag(described, 'hair', 'voice')
  );
}

/** Whether an "and" or a "but" follows a word, and so keeps it in the clause before. */
const isJoined = (word: Word): boolean =>
  hasTag(word.after, 'and', 'but') && !hasTag(word, 'describes');

function startsOf(word: Word): Word[] {
  const { before } = word;
  const starts = Object.values(HEARTS)
    .filter(([isHeart]) => isHeart(word))
    .map(
      ([, leadsUp]) =>
        wordsBeside(word, 'before', (one) => leadsUp(one) && !isJoined(one)).at(-1) ?? word,
    )
    .map((start) => (hasTag(start.before, 'and') ? (start.before ?? start) : start))
    .filter((start) => !governs(start.before) || hasTag(start, 'and', 'but'))
    // "Sam and I" is one subject.
    .filter(
      (start) =>
        !hasTag(start.after, 'speaker') ||
        !hasTag(start.before, 'ownName') ||
        !hasTag(start, 'and'),
    );
  const begins = before
    ? Object.values(BEGINNINGS).some((fits) => fits(word, before))
    : !runsOn(word);
  return begins ? [...starts, word] : starts;
}

const isSlight = anyOf('opener', 'beforeVerb', 'pointer', 'article', 'their', 'ordinary');

export function clausesOf(words: readonly Word[]): Word[][] {
  const starts = new Set(words.flatMap(startsOf));
  const clauses: Word[][] = [];
  for (const word of words) {
    const clause = clauses.at(-1);
    // "And now he is the one" is no clause by itself.
    const isOpen = word.before && starts.has(word) && clause?.every(isSlight);
    if (clause && (isOpen || !starts.has(word))) clause.push(word);
    else clauses.push([word]);
  }
  return clauses;
}
