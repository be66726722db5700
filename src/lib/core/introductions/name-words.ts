/** Says which words can make up a name, and where one ends. */
import { isGivenName, isSurname } from '$lib/core/words/introductions/lexicon';
import { withoutRespect } from '$lib/core/words/name-parts';
import { hasTag, isUnlisted } from '$lib/core/words/tagger';
import { isLatin } from '$lib/core/words/tokens';
import { beyond, hasCase, ownerOf, isCapitalised, isLook, wordsBeside, type Word } from './words';

const MOST_WORDS = 4;
/** The endings of English words that describe: "Swedish", "Plasterer". */
const WORD_ENDING = /...(?:ing|ed|ly|ish|ese|ful|ous|ive|est|ess|able|tion|ist|ian|[^d]er|or|man)$/;
/** The ending that makes "the one from" or "the one with" of any word: ऊपरवाली, દૂધવાળા. */
const THE_ONE_WITH = /.(?:[vw]aa?l[aeio]|वाल[ाीे]|વાળ(?:ાં|ા|ી|ો|ું))$/u;
const INITIAL = /^(?![IA])\p{Lu}$/u;
const PARTICLE = /^(?:d[aeiu]|del|de[nr]|l[ae]|v[ao]n|bin|al|el)$/;

export const isKnown = (word: Word): boolean =>
  isUnlisted(word) &&
  word.ending !== 'in' &&
  [word.key, word.stem].some((key) => isGivenName(key) || withoutRespect(key) !== key);
export const isNameLike = (word: Word): boolean =>
  isKnown(word) || isSurname(word.key) || hasTag(word, 'title', 'respect', 'wordName');
export const isWordLike = (word: Word): boolean => !isNameLike(word) && WORD_ENDING.test(word.key);
export const couldBeName = (word: Word): boolean =>
  /^\p{L}/u.test(word.key) && (isUnlisted(word) || hasTag(word, 'wordName'));
export const endsThere = ({ after }: Word): boolean => !after || hasTag(after, 'afterName');
export const followsNaming = (word: Word): boolean =>
  hasTag(beyond(word, 'previous', 'is', 'closing', 'filler', 'male', 'female'), 'naming');

const hasCaseEnding = ({ ending, key }: Word): boolean =>
  !!ending && ending !== 'plural' && !isSurname(key);

/** Nothing marks an unlisted surname in dictation, but that the name plainly ends after it. */
function passesForSurname(word: Word, last: Word): boolean {
  if (isCapitalised(last) && last.previous) return false;
  if (isSurname(word.key) || isSurname(word.stem)) return isUnlisted(word) || endsThere(word);
  if (!isUnlisted(word) || word.ending || isCapitalised(last) || isWordLike(word)) return false;
  if (hasTag(word.after, 'closing')) return followsNaming(last) || hasTag(last.before, 'pointer');
  const isFollowed = isKnown(word)
    ? !hasCase(word, 'of', 'alongside')
    : hasTag(word.after, 'describes', 'build', 'trade');
  return isKnown(last) && (endsThere(word) || (isLatin(word) && isFollowed));
}

function continuesName(word: Word, last: Word): boolean {
  if (hasCaseEnding(last) || word.key === last.key) return false;
  // "Foreman" only has its capital from the sentence in "Foreman Declan".
  if (!last.previous && !isNameLike(last) && isKnown(word) && !isSurname(word.key)) return false;
  if (hasTag(last, 'respect') && last.before && couldBeName(last.before))
    return isUnlisted(word) && isSurname(word.key);
  if (PARTICLE.test(word.text)) return wordsBeside(word, 'after').slice(0, 2).some(isCapitalised);
  if (isCapitalised(word) || INITIAL.test(word.text))
    return !hasTag(word, 'subject', 'my', 'their');
  if (hasTag(last, 'title')) return couldBeName(word) || isSurname(word.key);
  return hasTag(word, 'respect') ? word.after?.key !== 'of' : passesForSurname(word, last);
}

function startsName(word: Word): boolean {
  const { before, after, previous } = word;
  // In "my doctor Priya", the title only says who she is to the user.
  const owner = ownerOf(word);
  const isOwned =
    !!owner && (hasTag(owner, 'my', 'their', 'article', 'place') || hasCase(owner, 'of'));
  if (hasTag(word, 'title') && word.key !== 'cousin' && after && continuesName(after, word))
    return !isOwned || !hasTag(word, 'relation', 'trade');
  if (hasTag(word, 'address')) return !previous;
  if (isCapitalised(word) && previous) return couldBeName(word) || followsNaming(word);
  // "Ginger" and "will" are more often what they say, and so is "Guy from the shop".
  if (hasTag(word, 'wordName') && word.tags.length > 1)
    return (
      !isLook(after) &&
      (previous ? hasTag(before, 'naming', 'relation', 'met') : !hasTag(word, 'person'))
    );
  return couldBeName(word) && !THE_ONE_WITH.test(word.key);
}

/** The words of the name that could begin here, if one could. */
export function nameWordsFrom(first: Word): Word[] {
  if (!startsName(first)) return [];
  const rest = wordsBeside(first, 'after', (word) => continuesName(word, word.before ?? first));
  return [first, ...rest].slice(0, MOST_WORDS);
}

/** The name as it would be written by itself: with capitals, and without a case ending. */
export function nameOf(first: Word, last: Word, text: string): string {
  const isWhole = !isLatin(last) && (!last.after || hasTag(last.after, 'closing'));
  const end = last.end - (hasCaseEnding(last) && !isWhole ? last.key.length - last.stem.length : 0);
  const name = text.slice(first.start, end);
  if (/\p{Lu}/u.test(name)) return name;
  return name.replace(/(?<=^|[ -]|\bo['’])\p{Ll}/gu, (letter) => letter.toUpperCase());
}
