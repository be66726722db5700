/**
 * Whether a sentence says that a cue isn't so, or no longer is. Such words are left for the note.
 */
import { isLatin } from '$lib/core/words/tokens';
import {
  beyond,
  describes,
  hasTag,
  isCue,
  isUnknown,
  wordsBeside,
  type SentenceWord,
} from './words';

const isNeutral = (word: SentenceWord): boolean =>
  !hasTag(word, 'denies', 'deniesAfter') &&
  (hasTag(word, 'wears', 'worn', 'is', 'article', 'their', 'filler', 'caveat', 'now', 'or') ||
    describes(word));

/** "No beard or glasses" denies both. */
const isAlternative = (word: SentenceWord): boolean =>
  isCue(word) && (hasTag(word.after, 'or') || hasTag(word.before, 'or'));

function isDeniedBefore(first: SentenceWord): boolean {
  const found = beyond(
    first,
    'before',
    (word) =>
      (isNeutral(word) && !hasTag(word, 'worn')) ||
      isAlternative(word) ||
      (isUnknown(word) && word.after === first),
  );
  // "Shaved his beard", unlike "shaved head".
  return (
    hasTag(found, 'denies') ||
    (hasTag(found, 'removes') && hasTag(found?.after, 'their', 'article'))
  );
}

function isDeniedAfter(last: SentenceWord): boolean {
  const passes = (word: SentenceWord): boolean =>
    (isNeutral(word) && !hasTag(word, 'their', 'article')) ||
    hasTag(word, 'was') ||
    isAlternative(word) ||
    (isUnknown(word) && word.before === last && !word.isKnownName);
  const found = beyond(last, 'after', passes);
  // After "है" a new clause has begun, unless the denial is all of it.
  const isNewClause =
    hasTag(found?.before, 'is') &&
    !!found?.after &&
    !isLatin(found) &&
    !hasTag(found.after, 'worn');
  return hasTag(found, 'deniesAfter') && !isNewClause;
}

function isOver(first: SentenceWord, last: SentenceWord, words: readonly SentenceWord[]): boolean {
  const around = [
    ...wordsBeside(first, 'before', (word) => isNeutral(word) || hasTag(word, 'was')),
    ...wordsBeside(
      last,
      'after',
      (word) => hasTag(word, 'worn', 'was', 'filler', 'and') || isCue(word) || describes(word),
    ),
  ];
  if (
    !around.some((word) => hasTag(word, 'was') && !word.taken) ||
    around.some((word) => hasTag(word, 'now') && word.index < first.index)
  )
    return false;
  const hasFormerly = wordsBeside(first, 'before', (word) => !hasTag(word, 'met', 'now')).some(
    (word) => hasTag(word, 'formerly'),
  );
  return hasFormerly || words.slice(last.index).some((word) => hasTag(word, 'now', 'formerly'));
}

export function isDenied(phrase: readonly SentenceWord[], words: readonly SentenceWord[]): boolean {
  const [first, last] = [phrase[0], phrase.at(-1)];
  return (
    !!first &&
    !!last &&
    (isDeniedBefore(first) || isDeniedAfter(last) || isOver(first, last, words))
  );
}
