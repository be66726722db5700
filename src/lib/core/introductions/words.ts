/** An introduction as tagged words that know their neighbours. */
import { CUE_KINDS, type CueKind } from '$lib/core/people/details';
import { tagIntroduction, type WordRole } from '$lib/core/words/introductions/lexicon';
import { hasTag, isUnlisted, type TaggedWord } from '$lib/core/words/tagger';
import { isLatin } from '$lib/core/words/tokens';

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

function pauseIn(gap: string, last: Word | undefined): Word['pause'] {
  if (!last) return 'sentence';
  const isShortened = hasTag(last, 'abbreviation') || /^(?!I)\p{Lu}$/u.test(last.text);
  if (isShortened && /^\. ?$/.test(gap)) return undefined;
  if (/\.\.|…/.test(gap)) return 'clause';
  if (/[.!?।\n]/.test(gap)) return 'sentence';
  return /[,;:()=|+•–—-]/.test(gap) ? 'clause' : undefined;
}

export function wordsOf(text: string): Word[] {
  const words: Word[] = tagIntroduction(text);
  for (const [at, word] of words.entries()) {
    const last = words[at - 1];
    word.pause = pauseIn(text.slice(last?.end, word.start), last);
    if (last && word.pause !== 'sentence') [word.previous, last.next] = [last, word];
    if (last && !word.pause) [word.before, last.after] = [last, word];
  }
  return words;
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

/** The kind of cue that a word gives where it stands, if any. */
export function lookOf(word: Word): CueKind | undefined {
  const { before, after } = word;
  // "A voice coach" and "from Boots" describe nobody.
  const isCompound =
    isLatin(word) && hasTag(after, 'trade', 'place') && !hasTag(before, 'describes');
  const isFirm = hasTag(before, 'link') && /^\p{Lu}\p{Ll}/u.test(word.text) && !after;
  if (isCompound || isFirm) return undefined;
  if (/^\d.*(?:ft|cm|'\d+)$/.test(word.key)) return 'build';
  const kind = CUE_KINDS.find((kind) => hasTag(word, kind));
  if (kind || hasTag(word, 'body')) return kind ?? 'build';

  // Whatever has a colour and is worn is clothing, listed or not.
  const isWorn = hasTag(beyond(word, 'before', 'article', 'describes'), 'with', 'dresses');
  if (hasTag(word, 'colour') && isUnlisted(after) && isWorn) return 'clothes';

  // A size is a build unless it is the size of something: "short hair", "little brother".
  if (!hasTag(word, 'size')) return undefined;
  const thing = beyond(word, 'after', 'describes');
  const owner = beyond(word, 'before', 'is', 'adverb', 'describes');
  const isOfThing = isUnlisted(thing) || hasTag(thing, 'relation', 'pet', 'place', 'ordinary');
  const describesLook =
    hasTag(thing ?? owner, 'body', ...CUE_KINDS) || hasTag(owner, 'hair', 'voice');
  return isOfThing || describesLook ? undefined : 'build';
}

export const isLook = (word: Word | undefined): boolean => !!word && !!lookOf(word);
