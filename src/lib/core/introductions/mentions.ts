/** Finds the names in a text, and weighs whether each belongs to somebody who is being introduced. */
import { anyHasTag, hasTag, isUnlisted } from '$lib/core/words/tagger';
import { isLatin } from '$lib/core/words/tokens';
import {
  couldBeName,
  endsThere,
  followsNaming,
  isKnown,
  isNameLike,
  isWordLike,
  nameOf,
  nameWordsFrom,
} from './name-words';
import {
  beyond,
  hasCase,
  isCapitalised,
  isLook,
  isVerb,
  ownedBy,
  ownerOf,
  wordsBeside,
  type Word,
} from './words';

/** Some words that could be a name. */
interface Candidate {
  words: Word[];
  first: Word;
  last: Word;
}

export interface Mention extends Candidate {
  name: string;
  /** How many signs of a name it has. */
  weight: number;
  /** It is a common name, or has a title. Otherwise only its place or a capital speaks for it. */
  isCommon: boolean;
  /** It only comes up in passing, as an owner, a place or a go-between. */
  isInPassing: boolean;
}

/** The weight from which a mention is taken for a name. */
export const ENOUGH = 2;

/** Whether the name is given outright: "called Omar", "that's Will", "रमेश नाम है". */
export function isCalled({ first, last }: Candidate): boolean {
  const isPlain = isKnown(first) || isCapitalised(first);
  if (followsNaming(first)) return isPlain || (!first.pause && (isLatin(first) || endsThere(last)));
  if (hasTag(beyond(first, 'before', 'is', 'closing'), 'pointer', 'subject'))
    return isPlain && (!last.after || hasTag(last.after, 'closing'));
  return !isLatin(last) && hasTag(last.after, 'naming') && !last.ending;
}

function opensSentence({ first, last, words }: Candidate): boolean {
  if (beyond(first, 'previous', 'beforeName', 'closing', 'now', 'adverb') || isWordLike(first))
    return false;
  if (hasTag(first, 'wordName', 'address') || words.length > 1) return true;
  const { after } = last;
  if (!after || endsThere(last) || last.ending === 'to') return true;
  if (hasTag(ownedBy(last), 'hair', 'beard', 'voice', 'body')) return true;
  // What follows begins to tell of them: "Owain cycles", "झुमरू लंबा है", "झुमरू बैंक में है".
  if (isLatin(first))
    return isCapitalised(first) && isUnlisted(after) && /..(?:s|ed)$/.test(after.key);
  return hasTag(after, 'size') || hasCase(after, 'within');
}

/** "Talked to Osman", "सलीम से बात हुई". */
function wasSpokenWith({ first, last }: Candidate): boolean {
  const isLinked = ['met', 'to', 'with', 'into', 'beside', 'as'].includes(first.before?.key ?? '');
  const near = isLinked ? wordsBeside(first, 'before') : wordsBeside(last, 'after');
  return (isLinked || hasCase(last, 'alongside')) && anyHasTag(near.slice(0, 4), 'met', 'talks');
}

const followsRole = ({ first }: Candidate): boolean =>
  hasTag(beyond(first, 'previous', 'closing'), 'relation', 'trade', 'person', 'met', 'filler') ||
  hasTag(first.before, 'is', 'and', 'pointer');

const standsAlone = ({ first, last }: Candidate): boolean =>
  endsThere(last) && (!first.before || hasTag(first.before, 'relation', 'trade'));

/** "Rose" and "my friend rose", but not "rose in her hair". */
const isWordAsName = ({ first }: Candidate): boolean =>
  hasTag(first, 'wordName') &&
  (isCapitalised(first) || (!!first.before && first.tags.length === 1));

/** What speaks for a name, and how strongly. */
const SIGNS: Record<string, [weight: number, fits: (candidate: Candidate) => boolean]> = {
  'is said to be a name': [3, isCalled],
  'opens a sentence': [2, opensSentence],
  'is a common name': [2, ({ words }) => words.some(isKnown)],
  'has a title': [2, ({ words }) => words.length > 1 && anyHasTag(words, 'title', 'respect')],
  'has a capital': [1, ({ last }) => isCapitalised(last) && last.pause !== 'sentence'],
  'is a word used as a name': [1, isWordAsName],
  'was spoken with': [1, (one) => wasSpokenWith(one) || hasTag(one.last.after, 'met')],
  'follows who they are': [1, followsRole],
  'stands by itself': [1, (one) => standsAlone(one) && !isWordLike(one.first)],
};

/** "From Leeds", "the Tesco man", "ask Moira", "knows Alice", but not "I know Lisa". */
const isObject = ({ first: { before }, last }: Candidate): boolean =>
  hasTag(before, 'link', 'denies', 'article', 'my') ||
  isVerb(before) ||
  (hasTag(before, 'knows') && !hasTag(before?.before, 'speaker')) ||
  hasCase(last, 'within', 'alongside');

/** Who bears a name: "twin" in "his twin Ben", "dog" in "her dog is called Max". */
const bearerOf = ({ first }: Candidate): Word | undefined =>
  beyond(first, 'before', 'naming', 'is', 'of') ?? first.previous;

const isSlip = (word: Word): boolean =>
  ['sorry', 'mean', 'no'].includes(word.key) || hasTag(word, 'deniesAfter');

/** The ways in which a name comes up without being introduced. */
const IN_PASSING: Record<string, (candidate: Candidate) => boolean> = {
  // "Sam's hair" and "Sam's my neighbour" are still about Sam.
  'owns something': ({ last }) =>
    !!ownedBy(last) && !isLook(ownedBy(last)) && !hasTag(ownedBy(last), 'naming', 'afterName'),
  'is an object': (candidate) => isObject(candidate) && !wasSpokenWith(candidate),
  'is a pet': (candidate) => hasTag(bearerOf(candidate), 'pet'),
  // "Foreman Declan" and "a friendly Leeds lad".
  'describes something': ({ words, last }) =>
    !words.some(isNameLike) &&
    !!last.after &&
    (isKnown(last.after) ||
      (isLatin(last) && hasTag(last.after, 'place', 'trade', 'relation', 'person', 'voice'))),
  'is a go-between': ({ last }) =>
    hasTag(last.after, 'reports') ||
    (hasCase(last, 'marks') && anyHasTag(wordsBeside(last, 'after'), 'reports')),
  // "Tim, no, sorry, Tom".
  'is taken back': ({ last }) =>
    wordsBeside(last, 'next', (word) => hasTag(word, 'filler', 'speaker') || isSlip(word)).some(
      (word) => isSlip(word) && !!word.next && isNameLike(word.next),
    ),
};

export function mentionsIn(words: readonly Word[], text: string): Mention[] {
  // Where some names have capitals, a word without one is no name.
  const isCased = words.some((word) => word.previous && isCapitalised(word) && couldBeName(word));
  const mentions: Mention[] = [];
  for (const first of words) {
    const earlier = mentions.at(-1);
    const own = earlier?.words.includes(first) ? [] : nameWordsFrom(first);
    const last = own.at(-1);
    if (!last || (isCased && /^\p{Ll}/u.test(first.text) && !followsNaming(first))) continue;
    const candidate = { words: own, first, last };
    const signs = Object.values(SIGNS).filter(([, fits]) => fits(candidate));
    // "With Fiona and Tom" passes over them both.
    const isPaired =
      !!earlier?.isInPassing && beyond(first, 'before', 'and') === earlier.last && earlier.isCommon;
    mentions.push({
      ...candidate,
      name: nameOf(first, last, text),
      weight: signs.reduce((sum, [weight]) => sum + weight, 0),
      isCommon: own.some(isNameLike),
      isInPassing: isPaired || Object.values(IN_PASSING).some((fits) => fits(candidate)),
    });
  }
  return mentions;
}

export const isIntroduced = ({ weight, isInPassing }: Mention): boolean =>
  weight >= ENOUGH && !isInPassing;

/** "Her husband Craig" and "with a friend, Jo" belong to somebody else in the text. */
function isCompanion(mention: Mention): boolean {
  const bearer = bearerOf(mention);
  const owner = bearer && hasTag(bearer, 'relation') ? ownerOf(bearer) : undefined;
  return hasTag(owner, 'their') || hasTag(owner?.before, 'wears', 'with');
}

/** "Don't know his name", "नाम भूल गया". */
const forgetsName = (word: Word): boolean =>
  hasTag(word, 'naming') &&
  anyHasTag(
    [...wordsBeside(word, 'before'), ...wordsBeside(word, 'after')],
    'denies',
    'deniesAfter',
  );

/** The name of the person whom a text is about. In doubt there is none. */
export function mainName(mentions: readonly Mention[], words: readonly Word[]): string {
  const least = words.some(forgetsName) ? ENOUGH + 1 : ENOUGH;
  const introduced = mentions.filter(isIntroduced);
  const likely = introduced.filter((one) => one.weight >= least && !isCompanion(one));
  const [first] = likely;
  if (!first) return '';
  // "Nadia came with her friend Jo, very blonde" may be about either of them.
  const lead = wordsBeside(first.last, 'after', (word) => !isLook(word));
  if (introduced.some((one) => isCompanion(one) && lead.includes(one.first))) return '';
  // A name with several signs isn't given up for a later one.
  if (first.isCommon && first.weight > ENOUGH + 1) return first.name;
  const plain = likely.find((one) => one.isCommon || isCapitalised(one.first));
  return (likely.find(isCalled) ?? plain ?? first).name;
}
