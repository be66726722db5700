/** A word as Find compares it: by its stem, its sound and its meaning. */
import { withoutRespect } from '$lib/core/words/name-parts';
import { slipsBetween } from '$lib/core/words/slips';
import { isIndic, romanised, soundKey, soundsSame } from '$lib/core/words/sounds';
import { consonantsOf } from './loanwords';
import {
  isListed,
  LISTED_WORDS,
  meaningsBySound,
  meaningsOf,
  stemOf,
  type WordMeaning,
} from './meanings';
import type { Thesaurus } from './thesaurus';

export interface Term {
  key: string;
  stem: string;
  /** The word without an honorific, and in Latin letters. */
  latin: string;
  sounds: readonly string[];
  meanings: readonly WordMeaning[];
  /** Its entries in the thesaurus. For a word in another language, those of its translation. */
  headwords: readonly string[];
  /** Whether the vocabulary or the thesaurus has it, so that it is no slip for another word. */
  isKnown: boolean;
  /** For an English word, or one in no list that may be borrowed from English, the consonants of its forms. */
  consonants: readonly string[];
}

export interface TypedTerm extends Term {
  relatives: ReadonlyMap<string, number>;
}

/** How well one word stands for another. */
export const LIKENESS = {
  same: 1,
  stem: 0.95,
  synonym: 0.9,
  sound: 0.85,
  typo: 0.7,
  start: 0.6,
  near: 0.5,
} as const;

/** The shortest word in which a typo is forgiven. In shorter words, one slip makes another word. */
const LETTERS_FOR_A_TYPO = 5;
const LETTERS_FOR_TWO = 9;
/** The shortest word that is taken for one in another script by its rough sound alone. */
const LETTERS_FOR_A_ROUGH_SOUND = 4;

/** The scripts that put no spaces between words, so that a word may stand anywhere in a run. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

function isTypo(typed: string, meant: string): boolean {
  const letters = Math.max(typed.length, meant.length);
  const allowed = Number(letters >= LETTERS_FOR_A_TYPO) + Number(letters >= LETTERS_FOR_TWO);
  return (
    allowed > 0 &&
    Math.abs(typed.length - meant.length) <= allowed &&
    slipsBetween(typed, meant) <= allowed
  );
}

/** Whether one word is the start of another, as "physio" is. A short one is so by chance. */
const isShortened = (short: string, long: string): boolean =>
  short.length >= LETTERS_FOR_A_TYPO && long.startsWith(short);

/** Makes the term for a word of a name. Nothing is guessed of it: Neela isn't blue. */
export function nameTermOf(key: string): Term {
  const stem = stemOf(key);
  const bare = withoutRespect(key);
  return {
    key,
    stem,
    latin: romanised(bare),
    sounds: [...new Set([key, bare, isIndic(key) ? stem : key].map(soundKey))],
    meanings: isListed(key) ? meaningsOf(key) : [],
    headwords: [],
    isKnown: isListed(key),
    consonants: [],
  };
}

/** The listed meanings of a word. One that isn't English may be Hindi or Gujarati in Latin letters. */
export function likelyMeaningsOf(key: string, thesaurus: Thesaurus): WordMeaning[] {
  if (isListed(key) || isIndic(key)) return meaningsOf(key);
  const byStem = meaningsOf(key);
  // An ending alone doesn't make a word English: "safed" is no form of "safe".
  const isEnglish = thesaurus.headwordsOf(key).includes(key);
  return byStem.length > 0 || isEnglish ? byStem : meaningsBySound(key);
}

export function termOf(key: string, thesaurus: Thesaurus): Term {
  const meanings = likelyMeaningsOf(key, thesaurus);
  const own = thesaurus.headwordsOf(key);
  const translated = meanings.flatMap(({ english }) => thesaurus.headwordsOf(english));
  const headwords = own.length > 0 ? own : translated;
  const borrowed = isIndic(key) && meanings.length === 0 ? [key, stemOf(key)].map(romanised) : [];
  return {
    ...nameTermOf(key),
    meanings,
    headwords,
    isKnown: isListed(key) || own.length > 0,
    consonants: [...own, ...borrowed].flatMap((form) => consonantsOf(form) ?? []),
  };
}

/** Makes the term for a query word. What is typed in a hurry may be a listed word with a typo. */
export function typedTermOf(key: string, thesaurus: Thesaurus): TypedTerm {
  const term = termOf(key, thesaurus);
  const meanings =
    term.isKnown || term.meanings.length > 0
      ? term.meanings
      : LISTED_WORDS.filter((word) => isTypo(key, word.key)).map(({ meaning }) => meaning);
  return { ...term, meanings, relatives: thesaurus.relativesOf(term.headwords) };
}

function likenessOfSpelling(typed: Term, written: Term): number {
  if (typed.key === written.key) return LIKENESS.same;
  if (typed.stem === written.stem || typed.latin === written.latin) return LIKENESS.stem;
  // Two known words of one script are different words, however alike they look.
  const isOneScript = isIndic(typed.key) === isIndic(written.key);
  const areBothListed = isListed(typed.key) && isListed(written.key);
  if (areBothListed || (isOneScript && typed.isKnown && written.isKnown)) return 0;
  if (typed.sounds.some((sound) => written.sounds.includes(sound))) {
    if (soundsSame(withoutRespect(typed.key), withoutRespect(written.key))) return LIKENESS.sound;
    if (!isOneScript && typed.latin.length >= LETTERS_FOR_A_ROUGH_SOUND) return LIKENESS.typo;
  }
  const isBorrowed =
    !isOneScript && typed.consonants.some((sounds) => written.consonants.includes(sounds));
  return isBorrowed || isTypo(typed.latin, written.latin) ? LIKENESS.typo : 0;
}

function likenessOfMeaning(typed: TypedTerm, written: Term): number {
  let likeness = 0;
  for (const meaning of typed.meanings) {
    if (written.meanings.includes(meaning)) return LIKENESS.synonym;
    if (written.meanings.some(({ sort }) => sort === meaning.sort)) likeness = LIKENESS.near;
  }
  // Where the vocabulary has both words, it knows better than the thesaurus.
  if (typed.meanings.length > 0 && written.meanings.length > 0) return likeness;
  for (const word of written.headwords)
    likeness = Math.max(likeness, typed.relatives.get(word) ?? 0);
  return likeness;
}

/**
 * Scores how well a typed word matches a written one, from 0 to 1. A word that is still being typed
 * also matches the words that start with it.
 */
export function likenessOf(typed: TypedTerm, written: Term, isUnfinished: boolean): number {
  const isInside = written.key.includes(typed.key) && UNSPACED.test(typed.key);
  const isStart =
    isUnfinished && (written.key.startsWith(typed.key) || written.latin.startsWith(typed.latin));
  return Math.max(
    likenessOfSpelling(typed, written),
    likenessOfMeaning(typed, written),
    isShortened(typed.key, written.key) || isShortened(written.key, typed.key) ? LIKENESS.near : 0,
    isInside ? LIKENESS.sound : 0,
    isStart ? LIKENESS.start : 0,
  );
}

/** Scores two typed words that are joined into one. Few pairs are a word, so nothing loose counts. */
export function likenessOfCompound(typed: TypedTerm, written: Term): number {
  if (typed.stem === written.stem || typed.latin === written.latin) return LIKENESS.stem;
  const isSoundAlike = written.sounds[0] === typed.sounds[0] && soundsSame(typed.key, written.key);
  if (isSoundAlike) return LIKENESS.sound;
  return typed.isKnown ? likenessOfMeaning(typed, written) : 0;
}
