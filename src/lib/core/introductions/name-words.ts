/** Says which words can make up a name, and where one ends. */
import { isGivenName, isSurname } from '$lib/core/words/introductions/lexicon';
import { withoutRespect } from '$lib/core/words/name-parts';
import { hasTag, isUnlisted } from '$lib/core/words/tagger';
import { isLatin } from '$lib/core/words/tokens';
import { beyond, isLook, wordsBeside, type Word } from './words';

const MOST_WORDS = 4;
/** The endings of English verbs, adverbs and adjectives. */
export const WORD_ENDING = /...(?:ing|ed|ly|ish|ese|ful|ous|ive|est|less|able|tion|ist|ian)$/;
/** The ending that makes "the one from" or "the one with" of any word: ऊपरवाली, દૂધવાળા. */
const THE_ONE_WITH = /.(?:[vw]aa?l[aeio]|वाल[ाीे]|વાળ(?:ાં|ા|ી|ો|ું))$/u;
const PARTICLE = /^(?:d[aeiu]|del|de[nr]|l[ae]|v[ao]n|bin|al|el)$/;

export const isCapitalised = (word: Word): boolean =>
  /^\p{Lu}(?:\p{Ll}|['’]\p{Lu})/u.test(word.text);
const isInitial = (word: Word): boolean => /^(?![IA])\p{Lu}$/u.test(word.text);
export const isTitle = (word: Word): boolean => hasTag(word, 'title') && word.key !== 'cousin';
export const isKnown = (word: Word): boolean =>
  isUnlisted(word) &&
  word.ending !== 'in' &&
  [word.key, word.stem].some((key) => isGivenName(key) || withoutRespect(key) !== key);
export const isNameLike = (word: Word): boolean =>
  isKnown(word) || isSurname(word.key) || hasTag(word, 'title', 'respect', 'wordName');
export const couldBeName = (word: Word): boolean =>
  /^\p{L}/u.test(word.key) && (isUnlisted(word) || hasTag(word, 'wordName'));
export const endsThere = ({ after }: Word): boolean =>
  !after || hasTag(after, 'afterName') || (hasTag(after, 'size') && !isLatin(after));
const hasCaseEnding = ({ ending, key }: Word): boolean =>
  !!ending && ending !== 'plural' && !isSurname(key);
const isOwned = (word: Word): boolean =>
  wordsBeside(word, 'before')
    .slice(0, 3)
    .some((one) => hasTag(one, 'my', 'their', 'of') || one.ending === 'of');
export const followsNaming = (word: Word): boolean =>
  hasTag(beyond(word, 'previous', 'is', 'closing', 'filler', 'male', 'female'), 'naming');

/** Nothing marks an unlisted surname in dictation, but that the name plainly ends after it. */
function passesForSurname(word: Word, last: Word): boolean {
  if (isSurname(word.key) || isSurname(word.stem)) return isUnlisted(word) || endsThere(word);
  if (!isUnlisted(word) || isCapitalised(last) || word.ending) return false;
  if (isKnown(word)) return isLatin(word) && !hasTag(word.after, 'of', 'marks', 'alongside');
  if (hasTag(word.after, 'closing')) return followsNaming(last) || hasTag(last.before, 'pointer');
  const isFollowed = isLatin(word) && hasTag(word.after, 'describes', 'build', 'trade');
  return isKnown(last) && (endsThere(word) || isFollowed) && !WORD_ENDING.test(word.key);
}

/** Whether a word only has its capital from the sentence, as "Foreman" has in "Foreman Declan". */
const onlyOpensFor = (word: Word, name: Word): boolean =>
  !word.previous && !isNameLike(word) && isKnown(name) && !isSurname(name.key);

function continuesName(word: Word, first: Word): boolean {
  const last = word.before ?? first;
  if (hasCaseEnding(last) || word.key === last.key) return false;
  if (onlyOpensFor(last, word)) return false;
  if (hasTag(last, 'respect') && last !== first) return isUnlisted(word) && isSurname(word.key);
  if (PARTICLE.test(word.text)) return wordsBeside(word, 'after').slice(0, 2).some(isCapitalised);
  if (isInitial(word) || isCapitalised(word))
    return couldBeName(word) || !hasTag(word, 'subject', 'my', 'their');
  if (isTitle(last)) return couldBeName(word) || isSurname(word.key);
  if (hasTag(word, 'respect')) return word.after?.key !== 'of';
  return !(isCapitalised(last) && last.previous) && passesForSurname(word, last);
}

export function startsName(word: Word): boolean {
  const { before, after, previous } = word;
  // In "my doctor Priya", the title only says who she is to the user.
  if (isTitle(word) && after && continuesName(after, word))
    return (
      !hasTag(word, 'relation', 'trade') || !(isOwned(word) || hasTag(before, 'article', 'place'))
    );
  if (hasTag(word, 'address')) return !previous;
  // "Guy from the shop" and "padoswale uncle" are names only if they are said to be.
  const isDescription = hasTag(word, 'person')
    ? !(after && isCapitalised(after))
    : THE_ONE_WITH.test(word.key);
  if (isDescription && !previous && !isKnown(word)) return false;
  if (isCapitalised(word) && previous) return couldBeName(word) || followsNaming(word);
  // "Ginger" and "will" are more often what they say.
  if (hasTag(word, 'wordName') && word.tags.length > 1)
    return !isLook(after) && (!previous || hasTag(before, 'naming', 'relation', 'met'));
  return couldBeName(word) || isInitial(word);
}

export const nameWordsFrom = (first: Word): Word[] =>
  [first, ...wordsBeside(first, 'after', (word) => continuesName(word, first))].slice(
    0,
    MOST_WORDS,
  );

/** The name as it would be written by itself: with capitals, and without a case ending. */
export function nameOf(first: Word, last: Word, text: string): string {
  const isWhole = !isLatin(last) && (!last.after || hasTag(last.after, 'closing'));
  const end = last.end - (hasCaseEnding(last) && !isWhole ? last.key.length - last.stem.length : 0);
  const name = text.slice(first.start, end);
  if (/\p{Lu}/u.test(name)) return name;
  return name.replace(/(?<=^|[ -]|\bo['’])\p{Ll}/gu, (letter) => letter.toUpperCase());
}
