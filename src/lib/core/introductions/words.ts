/** An introduction as tagged words that know their neighbours, and what can be asked of one. */
import { CUE_KINDS, type CueKind } from '$lib/core/people/details';
import { tagIntroduction, type WordRole } from '$lib/core/words/introductions/lexicon';
import { anyHasTag, hasTag, isUnlisted, type TaggedWord } from '$lib/core/words/tagger';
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

export const isCapitalised = (word: Word): boolean =>
  /^\p{Lu}(?:\p{Ll}|['’]\p{Lu})/u.test(word.text);

/** An English verb, listed or only by its ending. */
export const isVerb = (word: Word | undefined): boolean =>
  hasTag(word, 'verb') || (isUnlisted(word) && /..(?:ed|ing)$/.test(word?.key ?? ''));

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

/** Gujarati writes as an ending what Hindi writes as the next word: ઑફિસમાં, ऑफ़िस में. */
const CASES = { of: 'of', in: 'within', from: 'alongside', to: 'marks', by: 'marks' } as const;

/** Whether a postposition with one of these roles follows a word, apart or as its ending. */
export const hasCase = ({ after, ending }: Word, ...roles: WordRole[]): boolean =>
  hasTag(after, ...roles) || (!!ending && ending !== 'plural' && roles.includes(CASES[ending]));

/** What a word owns: "plait" in "Anna's long plait" and in "अनु की चोटी". */
export const ownedBy = (word: Word): Word | undefined =>
  hasCase(word, 'of') ? beyond(word, 'after', 'of', 'describes', 'formerly') : undefined;

/** The word that says whose somebody is: "his" in "his bearded old uncle". */
export const ownerOf = (word: Word): Word | undefined =>
  beyond(word, 'before', 'of', 'ordinary', 'describes', ...CUE_KINDS);

/** Whether a colour begins a look of its own. With no commas, a dye does so after another look. */
const opensLook = (colour: Word, lead: Word | undefined): boolean =>
  !lead || hasTag(lead, 'with', 'and') || (hasTag(colour, 'dye') && hasTag(lead, ...CUE_KINDS));

/** The kind of cue that a word gives where it stands, if any. */
function cueOf(word: Word): CueKind | undefined {
  const { before, after } = word;
  // "A voice coach" and "from Boots" describe nobody.
  const isCompound =
    isLatin(word) && hasTag(after, 'trade', 'place') && !hasTag(before, 'describes');
  if (isCompound || (hasTag(before, 'link') && isCapitalised(word) && !after)) return undefined;
  const kind = CUE_KINDS.find((kind) => hasTag(word, kind));
  if (kind) return kind;
  if (hasTag(word, 'body') || /^\d.*(?:ft|cm|'\d+)$/.test(word.key)) return 'build';

  // Whatever has a colour and is worn is clothing, listed or not.
  const lead = beyond(word, 'before', 'is', 'article', 'adverb', 'describes');
  if (hasTag(word, 'colour') && isUnlisted(after) && opensLook(word, lead)) return 'clothes';

  // A size is a build unless it is the size of something: "little brother", "hair is short".
  if (!hasTag(word, 'size') || hasTag(lead, 'hair', 'voice')) return undefined;
  const thing = beyond(word, 'after', 'describes');
  const isOfThing = hasTag(thing, 'relation', 'pet', 'place', 'ordinary', 'body', ...CUE_KINDS);
  return isOfThing || isUnlisted(thing) ? undefined : 'build';
}

export const isLook = (word: Word | undefined): boolean => !!word && !!cueOf(word);

/** The kind of a clause's cue. A part of the body only says where a cue is: "nose ring". */
export function cueIn(words: Clause): CueKind | undefined {
  const looks = words.filter(cueOf);
  const main = looks.findLast((word) => !hasTag(word, 'body', 'describes')) ?? looks.at(-1);
  if (main) return cueOf(main);
  if (anyHasTag(words, 'dresses')) return 'clothes';
  return words.every((word) => hasTag(word, 'colour')) ? 'hair' : undefined;
}
