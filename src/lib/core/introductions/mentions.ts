/** Finds the names in a text, and weighs whether each belongs to somebody who is being introduced. */
import { CUE_KINDS } from '$lib/core/people/details';
import { anyHasTag, hasTag, isUnlisted } from '$lib/core/words/tagger';
import { isLatin } from '$lib/core/words/tokens';
import {
  couldBeName,
  endsThere,
  followsNaming,
  isCapitalised,
  isKnown,
  isNameLike,
  isTitle,
  nameOf,
  nameWordsFrom,
  startsName,
  WORD_ENDING,
} from './name-words';
import { beyond, isLook, wordsBeside, type Word } from './words';

/** Some words that could be a name. */
interface Candidate {
  words: Word[];
  first: Word;
  last: Word;
  /** The text gives its names capitals, as dictation often doesn't. */
  isCased: boolean;
}

export interface Mention extends Candidate {
  name: string;
  /** How many signs of a name it has. */
  weight: number;
  /** It is said outright to be the name. */
  isCalled: boolean;
  /** It is a common name, or has a title. Otherwise only its place or a capital speaks for it. */
  isCommon: boolean;
  /** It only comes up in passing, as an owner, a place or a go-between. */
  isInPassing: boolean;
  /** It belongs to a relative of somebody mentioned before: "her husband Craig". */
  isOfRelative: boolean;
}

/** The weight from which a mention is taken for a name. */
export const ENOUGH = 2;

const isEnglishVerb = (word: Word | undefined): boolean =>
  !!word?.after &&
  /^\p{Ll}{3,}(?:s|ed)$/u.test(word.text) &&
  (isUnlisted(word) || hasTag(word, 'walk', 'voice'));
/** An unlisted word that opens a sentence and ends so is more often a trade: "Plasterer". */
const TRADE_ENDING = /...(?:[^d]er|or|man|ess)$/;

function opensSentence({ first, last, words }: Candidate): boolean {
  const { after } = last;
  if (beyond(first, 'previous', 'beforeName', 'closing', 'now', 'adverb')) return false;
  if (hasTag(first, 'wordName', 'address') || words.length > 1) return true;
  if (WORD_ENDING.test(first.key) || TRADE_ENDING.test(first.key)) return false;
  if (endsThere(last) || first.ending === 'to') return true;
  const owned = beyond(last, 'after', 'of', 'formerly', 'describes');
  if (hasTag(after, 'of')) return hasTag(owned, 'hair', 'beard', 'voice', 'body');
  if (isLatin(first)) return isCapitalised(first) && !first.ending && isEnglishVerb(after);
  // Where the verb comes last, a subject is followed by neither its noun nor its verb.
  const isJoined = hasTag(after, 'person', ...CUE_KINDS) || hasTag(after?.after, 'of', 'person');
  return !isJoined && !isUnlisted(after);
}

/** Whether the name is given outright: "called Omar", "that's Will", "रमेश नाम है". */
function isCalled({ first, last }: Candidate): boolean {
  const subject = beyond(first, 'before', 'is', 'closing', 'person', 'filler');
  const isPointedAt = hasTag(subject, 'pointer', 'subject');
  const isPlain = isKnown(first) || isCapitalised(first);
  if (isPointedAt && isPlain && (!last.after || hasTag(last.after, 'closing'))) return true;
  if (followsNaming(first)) return isPlain || (!first.pause && (isLatin(first) || endsThere(last)));
  return !isLatin(last.after) && hasTag(last.after, 'naming') && !last.ending;
}

/** What speaks for or against a name, and how strongly. */
const SIGNS: Record<string, [weight: number, fits: (candidate: Candidate) => boolean]> = {
  'is said to be a name': [3, isCalled],
  'opens a sentence': [2, opensSentence],
  'is a common name': [2, ({ words }) => words.some(isKnown)],
  'has a title': [2, ({ words }) => words.length > 1 && anyHasTag(words, 'title', 'respect')],
  'has a capital': [1, ({ last }) => isCapitalised(last) && last.pause !== 'sentence'],
  'could be a name': [
    1,
    ({ first, last }) =>
      hasTag(first, 'wordName') &&
      (endsThere(last) || isCapitalised(first) || (first.tags.length === 1 && !!first.before)),
  ],
  'follows who they are': [
    1,
    ({ first }) =>
      hasTag(first.before, 'is', 'and', 'me', 'pointer') ||
      hasTag(beyond(first, 'previous', 'closing'), 'relation', 'trade', 'person', 'met', 'filler'),
  ],
  'was spoken with': [
    1,
    (candidate) => wasSpokenWith(candidate) || hasTag(candidate.last.after, 'met'),
  ],
  'lacks its capital': [-2, ({ first, isCased }) => isCased && /^\p{Ll}/u.test(first.text)],
  'ends like another word': [
    -1,
    ({ first }) =>
      WORD_ENDING.test(first.key) &&
      !isKnown(first) &&
      !(isCapitalised(first) && hasTag(first.before, 'link', 'met', 'relation', 'trade')),
  ],
  'stands by itself': [
    1,
    ({ first, last }) =>
      endsThere(last) &&
      (!first.before || hasTag(first.before, 'relation', 'trade', 'met', 'pointer')),
  ],
};

function wasSpokenWith({ first, last }: Candidate): boolean {
  if (hasTag(last.after, 'alongside') || last.ending === 'from')
    return anyHasTag(wordsBeside(last, 'after').slice(0, 4), 'met', 'talks');
  if (hasTag(first.before, 'met')) return isLatin(first) && first.before?.key === 'met';
  const isLinked = ['to', 'with', 'into', 'beside', 'as'].includes(first.before?.key ?? '');
  return isLinked && anyHasTag(wordsBeside(first, 'before').slice(0, 4), 'talks', 'met');
}

function ownsSomething({ last }: Candidate): boolean {
  const owner = hasTag(last.after, 'of') ? last.after : last.ending === 'of' && last;
  const owned = owner && beyond(owner, 'after', 'describes', 'filler');
  // "Sam's hair" and "Sam's my neighbour" are still about Sam.
  return !!owned && !hasTag(owned, 'body', 'naming', 'link', ...CUE_KINDS, 'afterName');
}

const isGoverned = ({ first, last }: Candidate): boolean =>
  hasTag(first.before, 'link', 'compares', 'denies') ||
  hasTag(last.after, 'within', 'alongside') ||
  ['in', 'from'].includes(last.ending ?? '') ||
  (hasTag(last.after, 'compares') && !isLatin(last.after));

/** The relative or pet that a name is given to: "his twin Ben", "her dog is called Max". */
function bearerOf({ first }: Candidate): Word | undefined {
  const bearer = beyond(first, 'before', 'naming', 'is', 'of') ?? first.previous;
  return hasTag(bearer, 'relation', 'pet') ? bearer : undefined;
}

/** The ways in which a name comes up without being introduced. */
const IN_PASSING: Record<string, (candidate: Candidate) => boolean> = {
  'owns something': ownsSomething,
  'is governed by a preposition': (candidate) => isGoverned(candidate) && !wasSpokenWith(candidate),
  'is the object of a verb': ({ first: { before } }) =>
    hasTag(before, 'involves') ||
    (hasTag(before, 'knows') && !hasTag(before?.before, 'speaker')) ||
    (!!before && isUnlisted(before) && before.key.endsWith('ed')),
  'is a pet': (candidate) => hasTag(bearerOf(candidate), 'pet'),
  'is a thing': ({ first }) => hasTag(first.before, 'article', 'my') && !isTitle(first),
  'is described, or describes': ({ words, first, last }) =>
    !words.some(isNameLike) &&
    !followsNaming(first) &&
    ((hasTag(first.before, 'quality') && !isCapitalised(first)) ||
      (!!last.after && startsName(last.after) && isNameLike(last.after)) ||
      (isLatin(last) &&
        hasTag(last.after, 'place', 'trade', 'relation', 'person', 'voice', 'clothes'))),
  'is a go-between': ({ last }) =>
    hasTag(last.after, 'reports') ||
    ((last.ending === 'by' || ['ने', 'ne'].includes(last.after?.key ?? '')) &&
      anyHasTag(wordsBeside(last, 'after'), 'reports')),
};

function isOfRelative(candidate: Candidate): boolean {
  const bearer = bearerOf(candidate);
  const owner = bearer && beyond(bearer, 'before', 'ordinary', 'relation', 'describes');
  return (
    hasTag(owner, 'their') || (hasTag(owner, 'article') && hasTag(owner?.before, 'wears', 'with'))
  );
}

/** Whether the speaker takes back the first name: "Tim, no, sorry, Tom". */
function corrects(later: Mention, earlier: Mention): boolean {
  const between = wordsBeside(later.first, 'previous', (word) => word !== earlier.last);
  const isSlip = (word: Word): boolean =>
    ['sorry', 'mean'].includes(word.key) || hasTag(word, 'no', 'deniesAfter');
  return (
    between.some(isSlip) &&
    between.every((word) => isSlip(word) || hasTag(word, 'filler', 'speaker', 'pointer'))
  );
}

export function mentionsIn(words: readonly Word[], text: string): Mention[] {
  const isCased = words.some((word) => word.previous && isCapitalised(word) && couldBeName(word));
  const mentions: Mention[] = [];
  for (const first of words) {
    const earlier = mentions.at(-1);
    if ((earlier && first.start < earlier.last.end) || !startsName(first)) continue;
    const own = nameWordsFrom(first);
    const candidate = { words: own, first, last: own.at(-1) ?? first, isCased };
    // "With Fiona and Tom" passes over them both.
    const sharesFate = hasTag(first.before, 'and') && first.before?.before === earlier?.last;
    const signs = Object.values(SIGNS).filter(([, fits]) => fits(candidate));
    const mention = {
      ...candidate,
      name: nameOf(first, candidate.last, text),
      weight: signs.reduce((sum, [weight]) => sum + weight, 0),
      isCalled: isCalled(candidate),
      isCommon: own.some(isNameLike),
      isInPassing:
        (sharesFate && !!earlier?.isInPassing && earlier.isCommon) ||
        Object.values(IN_PASSING).some((fits) => fits(candidate)),
      isOfRelative: isOfRelative(candidate),
    };
    if (earlier && mention.weight >= ENOUGH && first.previous && corrects(mention, earlier))
      earlier.isInPassing = true;
    mentions.push(mention);
  }
  return mentions;
}

export const isIntroduced = ({ weight, isInPassing }: Mention): boolean =>
  weight >= ENOUGH && !isInPassing;

/**
 * Whether somebody only brings in a companion, who is then described: "Nadia came with her friend
 * Jo, very blonde". The words may be about either of them.
 */
function bringsCompanion(host: Mention, mentions: readonly Mention[]): boolean {
  const rest = wordsBeside(host.last, 'after', (word) => !isLook(word));
  return mentions.some(
    (other) =>
      other.isOfRelative &&
      rest.includes(other.first) &&
      !hasTag(beyond(other.last, 'next', 'opener'), 'subject') &&
      wordsBeside(other.last, 'next').some(isLook),
  );
}

/** The mention of the person whom a text is about. In doubt there is none. */
export function mainMention(
  mentions: readonly Mention[],
  words: readonly Word[],
): Mention | undefined {
  const isForgotten = words
    .filter((word) => hasTag(word, 'naming'))
    .flatMap((word) => [...wordsBeside(word, 'before'), ...wordsBeside(word, 'after')])
    .some((word) => hasTag(word, 'forgot', 'denies', 'deniesAfter'));
  const likely = mentions.filter(
    (mention) =>
      isIntroduced(mention) && !mention.isOfRelative && (!isForgotten || mention.weight > ENOUGH),
  );
  const [first] = likely;
  if (first && !first.isCalled && bringsCompanion(first, mentions)) return undefined;
  // A name with several signs isn't given up for a later one.
  if (first?.isCommon && first.weight > ENOUGH + 1) return first;
  const cameUp = new Set(mentions.filter(({ isInPassing }) => isInPassing).map(({ name }) => name));
  return (
    likely.find(({ isCalled }) => isCalled) ??
    likely.find(
      ({ isCommon, first, name }) => (isCommon || isCapitalised(first)) && !cameUp.has(name),
    ) ??
    first
  );
}
