/** Finds the names in a text, and weighs whether each belongs to somebody who is being introduced. */
import { CUE_KINDS } from '$lib/core/people/details';
import { isGivenName, isSurname } from '$lib/core/words/introductions/lexicon';
import { withoutRespect } from '$lib/core/words/name-parts';
import { anyHasTag, hasTag, isUnlisted } from '$lib/core/words/tagger';
import { isLatin } from '$lib/core/words/tokens';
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
const MOST_WORDS = 4;
/** The endings of English verbs, adverbs and adjectives. */
const WORD_ENDING = /...(?:ing|ed|ly|ish|ese|ful|ous|ive|est|less|able|tion|ist|ian)$/;
const PARTICLE = /^(?:d[aeiu]|del|de[nr]|l[ae]|v[ao]n|bin|al|el)$/;

const isCapitalised = (word: Word): boolean => /^\p{Lu}(?:\p{Ll}|['’]\p{Lu})/u.test(word.text);
const isInitial = (word: Word): boolean => /^(?![IA])\p{Lu}$/u.test(word.text);
const isTitle = (word: Word): boolean => hasTag(word, 'title') && word.key !== 'cousin';
const isKnown = (word: Word): boolean =>
  isUnlisted(word) &&
  word.ending !== 'in' &&
  [word.key, word.stem].some((key) => isGivenName(key) || withoutRespect(key) !== key);
const isNameLike = (word: Word): boolean =>
  isKnown(word) || isSurname(word.key) || hasTag(word, 'title', 'respect', 'wordName');
const couldBeName = (word: Word): boolean =>
  /^\p{L}/u.test(word.key) && (isUnlisted(word) || hasTag(word, 'wordName'));
const endsThere = ({ after }: Word): boolean =>
  !after || hasTag(after, 'afterName') || (hasTag(after, 'size') && !isLatin(after));
const isEnglishVerb = (word: Word | undefined): boolean =>
  !!word?.after &&
  /^\p{Ll}{3,}(?:s|ed)$/u.test(word.text) &&
  (isUnlisted(word) || hasTag(word, 'walk', 'voice'));
const hasCaseEnding = ({ ending, key }: Word): boolean =>
  !!ending && ending !== 'plural' && !isSurname(key);
const isOwned = (word: Word): boolean =>
  wordsBeside(word, 'before')
    .slice(0, 3)
    .some((one) => hasTag(one, 'my', 'their', 'of') || one.ending === 'of');
const followsNaming = (word: Word): boolean =>
  hasTag(beyond(word, 'previous', 'is', 'closing', 'filler', 'male', 'female'), 'naming');

/** Nothing marks an unlisted surname in dictation, but that the name plainly ends after it. */
function passesForSurname(word: Word, last: Word): boolean {
  if (isSurname(word.key) || isSurname(word.stem)) return isUnlisted(word) || endsThere(word);
  if (!isUnlisted(word) || isCapitalised(last) || word.ending) return false;
  if (isKnown(word)) return isLatin(word) && !hasTag(word.after, 'of', 'marks', 'alongside');
  if (hasTag(word.after, 'closing')) return followsNaming(last) || hasTag(last.before, 'pointer');
  return isKnown(last) && endsThere(word) && !WORD_ENDING.test(word.key);
}

function continuesName(word: Word, first: Word): boolean {
  const last = word.before ?? first;
  if (hasCaseEnding(last) || word.key === last.key) return false;
  // "Foreman" in "Foreman Declan" has its capital from the sentence.
  if (!last.previous && !isNameLike(last) && isKnown(word) && !isSurname(word.key)) return false;
  if (hasTag(last, 'respect') && last !== first) return isUnlisted(word) && isSurname(word.key);
  if (PARTICLE.test(word.text)) return wordsBeside(word, 'after').slice(0, 2).some(isCapitalised);
  if (isInitial(word) || isCapitalised(word)) return !hasTag(word, 'subject', 'my', 'their');
  if (isTitle(last)) return couldBeName(word) || isSurname(word.key);
  if (hasTag(word, 'respect')) return word.after?.key !== 'of';
  return !(isCapitalised(last) && last.previous) && passesForSurname(word, last);
}

function startsName(word: Word): boolean {
  const { before, after, previous } = word;
  // In "my doctor Priya", the title only says who she is to the user.
  if (isTitle(word) && after && continuesName(after, word))
    return (
      !hasTag(word, 'relation', 'trade') || !(isOwned(word) || hasTag(before, 'article', 'place'))
    );
  if (hasTag(word, 'address')) return !previous;
  if (isCapitalised(word) && previous) return couldBeName(word) || followsNaming(word);
  // "Ginger" and "will" are more often what they say.
  if (hasTag(word, 'wordName') && word.tags.length > 1)
    return !isLook(after) && (!previous || hasTag(before, 'naming', 'relation', 'met'));
  return couldBeName(word) || isInitial(word);
}

function opensSentence({ first, last, words }: Candidate): boolean {
  if (beyond(first, 'previous', 'beforeName', 'closing', 'now', 'adverb')) return false;
  if (hasTag(first, 'wordName', 'address') || words.length > 1) return true;
  if (WORD_ENDING.test(first.key) || (first.ending === 'plural' && !endsThere(last))) return false;
  if (
    endsThere(last) ||
    first.ending === 'to' ||
    (isCapitalised(first) && isEnglishVerb(last.after))
  )
    return true;
  if (hasTag(last.after, 'of'))
    return hasTag(
      beyond(last, 'after', 'of', 'formerly', 'describes'),
      'hair',
      'beard',
      'voice',
      'body',
    );
  // Where the verb comes last, the subject is followed by anything but its own noun.
  const rest = wordsBeside(last, 'after').slice(0, 2);
  return !isLatin(first) && !anyHasTag(rest, 'of', 'person') && !hasTag(last.after, ...CUE_KINDS);
}

function isCalled({ first, last }: Candidate): boolean {
  const isPointedAt = hasTag(
    beyond(first, 'before', 'is', 'closing', 'person', 'filler'),
    'pointer',
    'subject',
  );
  const isPlain = isKnown(first) || isCapitalised(first);
  if (isPointedAt && isPlain && (!last.after || hasTag(last.after, 'closing'))) return true;
  if (followsNaming(first)) return isPlain || (!first.pause && (isLatin(first) || endsThere(last)));
  return !isLatin(last.after) && hasTag(last.after, 'naming') && !last.ending;
}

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
  const isLinked = ['to', 'with', 'into', 'beside'].includes(first.before?.key ?? '');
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

const IN_PASSING: Record<string, (candidate: Candidate) => boolean> = {
  'owns something': ownsSomething,
  'is governed by a preposition': (candidate) => isGoverned(candidate) && !wasSpokenWith(candidate),
  'is a pet': (candidate) => hasTag(bearerOf(candidate), 'pet'),
  'is a thing': ({ first }) => hasTag(first.before, 'article', 'my') && !isTitle(first),
  'is described, or describes': ({ words, first, last }) =>
    !words.some(isNameLike) &&
    !followsNaming(first) &&
    ((hasTag(first.before, 'quality') && !isCapitalised(first)) ||
      (!!last.after && startsName(last.after) && isNameLike(last.after)) ||
      (isLatin(last) && hasTag(last.after, 'place', 'trade', 'person', 'voice', 'clothes'))),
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

/** The name as it would be written by itself: with capitals, and without a case ending. */
function nameOf({ words, last }: Candidate, text: string): string {
  const isWhole = !isLatin(last) && (!last.after || hasTag(last.after, 'closing'));
  const end = last.end - (hasCaseEnding(last) && !isWhole ? last.key.length - last.stem.length : 0);
  const name = text.slice(words[0]?.start, end);
  if (/\p{Lu}/u.test(name)) return name;
  return name.replace(/(?<=^|[ -]|\bo['’])\p{Ll}/gu, (letter) => letter.toUpperCase());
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
    const rest = wordsBeside(first, 'after', (word) => continuesName(word, first));
    const own = [first, ...rest].slice(0, MOST_WORDS);
    const candidate = { words: own, first, last: own.at(-1) ?? first, isCased };
    // "With Fiona and Tom" passes over them both.
    const sharesFate = hasTag(first.before, 'and') && first.before?.before === earlier?.last;
    const mention = {
      ...candidate,
      name: nameOf(candidate, text),
      weight: Object.values(SIGNS).reduce(
        (sum, [weight, fits]) => sum + (fits(candidate) ? weight : 0),
        0,
      ),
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

/** The mention of the person whom a text is about. In doubt there is none. */
export function mainMention(
  mentions: readonly Mention[],
  words: readonly Word[],
): Mention | undefined {
  const isForgotten = words.some(
    (word) =>
      hasTag(word, 'naming') &&
      anyHasTag(
        [...wordsBeside(word, 'before'), ...wordsBeside(word, 'after')],
        'forgot',
        'denies',
        'deniesAfter',
      ),
  );
  const likely = mentions.filter(
    (mention) =>
      isIntroduced(mention) && !mention.isOfRelative && (!isForgotten || mention.weight > ENOUGH),
  );
  const [first] = likely;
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
