/** An introduction as tagged words that know their neighbours. */
import { CUE_KINDS, type CueKind } from '$lib/core/people/details';
import { withoutRespect } from '$lib/core/words/name-parts';
import { soundKey, soundsSame } from '$lib/core/words/sounds';
import { hasTag, isUnlisted, taggerFor, type TaggedWord } from '$lib/core/words/tagger';
import { isLatin, listed } from '$lib/core/words/tokens';
import { HONORIFIC_SUFFIXES, TITLES } from '$lib/core/words/vocabulary/name-parts';
import * as people from '$lib/core/words/vocabulary/relatives';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { GRAMMAR, ROMANISED_HOMOGRAPHS, ROMANISED_SIGNS } from './vocabulary/grammar';
import { LOOKS } from './vocabulary/looks';
import { GIVEN_NAMES, SURNAMES, WORD_NAMES } from './vocabulary/names';

const PEOPLE = {
  relation: `${people.RELATIVES} ${people.ACQUAINTANCES}`,
  kinsman: Object.values(people.MALE_RELATIVES).join(' '),
  kinswoman: Object.values(people.FEMALE_RELATIVES).join(' '),
  trade: people.TRADES,
  pet: people.PETS,
  title: TITLES,
  respect: HONORIFIC_SUFFIXES,
  wordName: WORD_NAMES,
};

/** The last two are given to the words of a name, once it is known whose the name is. */
export type WordRole =
  keyof (typeof LOOKS & typeof GRAMMAR & typeof PEOPLE) | 'ownName' | 'otherName';

export interface Word extends TaggedWord<WordRole> {
  /** What the punctuation before it ends, if there is any. */
  pause?: 'clause' | 'sentence';
  /** Its neighbours, where no punctuation comes between. */
  before?: Word;
  after?: Word;
  /** Its neighbours in the sentence, whatever comes between. */
  previous?: Word;
  next?: Word;
}

type Side = 'before' | 'after' | 'previous' | 'next';

export type Clause = readonly Word[];

const NOUNS: WordRole[] = [
  'relation',
  'kinsman',
  'kinswoman',
  'trade',
  'pet',
  'person',
  'place',
  'body',
];
const tag = taggerFor<WordRole>(
  [LOOKS, GRAMMAR, PEOPLE],
  [...NOUNS, ...CUE_KINDS, 'colour', 'quality'],
);
const tagHomographs = taggerFor<WordRole>([ROMANISED_HOMOGRAPHS]);
const romanisedSigns = new Set(listed(ROMANISED_SIGNS));

function finderFor(names: string): (key: string) => boolean {
  const bySound = groupedBy(listed(names), (name) => [soundKey(name)]);
  return (key) => bySound.get(soundKey(key))?.some((name) => soundsSame(key, name)) ?? false;
}

export const isGivenName = finderFor(GIVEN_NAMES);
export const isSurname = finderFor(SURNAMES);
/** Whether an honorific is written onto the word, as in "Kokilaben". */
export const hasHonorific = (key: string): boolean => withoutRespect(key) !== key;

function pauseIn(gap: string, last: Word | undefined): Word['pause'] {
  if (!last) return 'sentence';
  const isShortened = hasTag(last, 'abbreviation') || /^(?!I)\p{Lu}$/u.test(last.text);
  if (isShortened && /^\. ?$/.test(gap)) return undefined;
  if (/\.\.|…/.test(gap)) return 'clause';
  if (/[.!?।\n]/.test(gap)) return 'sentence';
  return /[,;:()=|+•–—-]/.test(gap) ? 'clause' : undefined;
}

export function wordsOf(text: string): Word[] {
  const words: Word[] = tag(text);
  const homographs = words.some(({ key }) => romanisedSigns.has(key)) ? tagHomographs(text) : [];
  for (const [at, word] of words.entries()) {
    // Some names only seem to have an ending: James, ભાવના.
    if (word.ending && !word.key.includes("'") && isGivenName(word.key))
      Object.assign(word, { tags: [], ending: undefined, stem: word.key });
    if (homographs[at]?.tags.length) word.tags = homographs[at].tags;
    if (word.key.endsWith("n't")) word.tags = ['denies'];
    if (isUnlisted(word) && /^\p{Ll}{4,}ly$/u.test(word.text) && !isGivenName(word.key))
      word.tags = ['adverb'];

    const last = words[at - 1];
    // After a verb, Gujarati's "ને" is "and".
    if (hasTag(word, 'marks') && hasTag(last, 'closing')) word.tags = ['and'];
    word.pause = pauseIn(text.slice(last?.end, word.start), last);
    if (last && word.pause !== 'sentence') [word.previous, last.next] = [last, word];
    if (last && !word.pause) [word.before, last.after] = [last, word];
  }
  return words;
}

/** Whether it is a word for a relation, place or look, and so unlikely to be a surname. */
export function isEverydayWord(text: string): boolean {
  const [word] = tag(text);
  if (!word || word.ending || isUnlisted(word)) return false;
  return !hasTag(word, 'wordName') && !isSurname(word.key);
}

/** No rule looks further than this many words, so a long text takes no longer for each word. */
const REACH = 12;

/** The words on one side of a word, nearest first, for as long as they fit. */
export function wordsBeside(
  from: Word,
  side: Side,
  fits: (word: Word) => boolean = () => true,
): Word[] {
  const passed: Word[] = [];
  for (let word = from[side]; word && fits(word) && passed.length < REACH; word = word[side])
    passed.push(word);
  return passed;
}

/** The nearest word on one side that has none of these roles. */
export function beyond(from: Word, side: Side, ...roles: WordRole[]): Word | undefined {
  return (wordsBeside(from, side, (word) => hasTag(word, ...roles)).at(-1) ?? from)[side];
}

export const DESCRIBERS: WordRole[] = ['colour', 'size', 'quality'];

/** The kind of cue that a word gives where it stands, if any. */
export function lookOf(word: Word): CueKind | undefined {
  const { before, after } = word;
  // "A voice coach" and "the head of sales" describe nobody.
  const isCompound =
    isLatin(word) && hasTag(after, 'trade', 'place') && !hasTag(before, ...DESCRIBERS);
  if (isCompound || hasTag(word, 'ownName', 'otherName')) return undefined;
  if (/^\d.*(?:ft|cm|'\d+)$/.test(word.key)) return 'build';
  const kind = CUE_KINDS.find((kind) => hasTag(word, kind));
  if (kind || hasTag(word, 'body')) return kind ?? 'build';

  // Whatever has a colour and is worn is clothing, listed or not.
  const isWorn = hasTag(beyond(word, 'before', 'article', ...DESCRIBERS), 'with', 'dresses');
  if (hasTag(word, 'colour') && isUnlisted(after) && isWorn) return 'clothes';

  // A size is a build unless it is the size of something: "short hair", "little brother".
  if (!hasTag(word, 'size')) return undefined;
  const thing = beyond(word, 'after', ...DESCRIBERS);
  const owner = beyond(word, 'before', 'is', 'adverb', ...DESCRIBERS);
  const isOfThing = isUnlisted(thing) || hasTag(thing, 'relation', 'pet', 'place', 'ordinary');
  const describesLook =
    hasTag(thing ?? owner, 'body', ...CUE_KINDS) || hasTag(owner, 'hair', 'voice');
  return isOfThing || describesLook ? undefined : 'build';
}

export const isLook = (word: Word | undefined): boolean => !!word && !!lookOf(word);
