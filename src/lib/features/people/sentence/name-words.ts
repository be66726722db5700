/** Which words could be a name, and where one ends. */
import { isSurname } from '$lib/core/words/introductions/known-names';
import { ENGLISH_WORD_ENDINGS } from '$lib/core/words/introductions/vocabulary/en';
import { isLatin, listed } from '$lib/core/words/tokens';
import {
  describes,
  hasTag,
  isCapitalised,
  isCue,
  isUnknown,
  wordsBeside,
  type SentenceWord,
} from './words';

/** Titles aside. A longer run of unknown words is more likely a name and then something else. */
const MOST_NAME_WORDS = 3;

const WORD_ENDINGS = listed(ENGLISH_WORD_ENDINGS);

export const looksLikeWord = ({ key, isKnownName }: SentenceWord): boolean =>
  !isKnownName &&
  !isSurname(key) &&
  WORD_ENDINGS.some((ending) => key.endsWith(ending) && key.length > ending.length + 2);

/** A word of its own, such as "के", and not an ending on the word that it governs. */
export const isPostposition = (word: SentenceWord | undefined): boolean =>
  hasTag(word, 'within', 'owns') && word?.listed === true;

const isSpelt = ({ text }: SentenceWord): boolean => /^\p{L}[\p{L}\p{M}\p{Cf}'’.-]*$/u.test(text);
const isInitial = ({ text }: SentenceWord): boolean => /^\p{Lu}\.$/u.test(text);

export function couldBeName(word: SentenceWord): boolean {
  if (!isSpelt(word)) return false;
  if (isUnknown(word) || isInitial(word)) return true;
  if (word.ending) return word.roles.size === 1 && hasTag(word, 'owns', 'marksPerson');
  if (!hasTag(word, 'alsoName')) return false;
  // "Mr Green" and "Bob", but not "green parka" or "a bob".
  const { before, after } = word;
  const isDescribed =
    describes(before) ||
    isCue(before) ||
    hasTag(before, 'article', 'within', 'wears', 'and', 'withMet');
  const isDescribing =
    describes(word) &&
    (describes(after) || isCue(after) || hasTag(after, 'body', 'and') || isUnknown(after));
  return !isDescribed && !isDescribing && !hasTag(after, 'relation', 'subject');
}

/**
 * Whether `word` goes on the name before it. In doubt it doesn't: "lisa babysits", "ममता सिलाई करती
 * है".
 */
function continuesName(word: SentenceWord, isAnnounced: boolean): boolean {
  const { before, after } = word;
  if (!before || before.ending || !isSpelt(word) || hasTag(word, 'respect')) return false;
  if (isCapitalised(word) && isCapitalised(before) && /\p{Ll}/u.test(word.text + before.text)) {
    const isNoun =
      hasTag(word, 'colour', 'quality', 'size', 'place', 'alsoName', 'relation') && !isCue(after);
    return couldBeName(word) || isNoun;
  }
  if (hasTag(word, 'colour') && !word.ending)
    return couldBeName(word) && (!after || hasTag(after, 'my', 'link', 'subject', 'is'));
  if (!couldBeName(word)) return false;
  if (isSurname(word.ending?.stem ?? word.key) || isSurname(word.key)) return true;
  if (word.ending || looksLikeWord(word) || isPostposition(after) || isCapitalised(before))
    return false;
  if (hasTag(after, 'is')) return isAnnounced || /^\p{Ll}/u.test(word.text);
  const isBeforeVerb =
    isLatin(word) &&
    !!after &&
    ((hasTag(after, 'ordinary', 'manner', 'voice') && looksLikeWord(after)) ||
      (hasTag(after, 'wears') && !hasTag(after, 'joins')));
  return (
    word.isKnownName ||
    isBeforeVerb ||
    !after ||
    hasTag(after, 'my', 'subject', 'their', 'respect') ||
    (hasTag(after, 'link') && !hasTag(after, 'marksPerson'))
  );
}

/** "Doctor Shah" has a title, but in "my doctor Priya" the word is how the user knows her. */
function isTitle(word: SentenceWord): boolean {
  if (!hasTag(word, 'title')) return false;
  const { before } = word;
  if (!hasTag(word, 'relation') || !before || hasTag(word, 'abbreviation')) return true;
  return (
    hasTag(before, 'opener', 'is', 'naming', 'met', 'title') ||
    (hasTag(before, 'relation') && !before.ending)
  );
}

/** The whole name that begins at this word, with its honorifics. */
export function nameFrom(first: SentenceWord): SentenceWord[] {
  const titles = wordsBeside(first, 'before', isTitle).reverse();
  const isAnnounced = hasTag((titles[0] ?? first).before, 'naming', 'opener', 'is');
  const goesOn = (word: SentenceWord): boolean => continuesName(word, isAnnounced);
  const run = [first, ...wordsBeside(first, 'after', goesOn)].slice(0, MOST_NAME_WORDS);
  const last = run.at(-1) ?? first;
  const respects = last.ending ? [] : wordsBeside(last, 'after', (word) => hasTag(word, 'respect'));
  const surname = respects
    .slice(-1)
    .flatMap((word) => wordsBeside(word, 'after', goesOn).slice(0, 1));
  return [...titles, ...run, ...respects, ...surname];
}
