/** A word as Find compares it: by its stem, its sound and its meaning. */
import { withoutRespect } from '$lib/core/words/name-parts';
import { slipsBetween } from '$lib/core/words/slips';
import { isIndic, romanised, soundKey, soundsSame } from '$lib/core/words/sounds';
import { listed } from '$lib/core/words/tokens';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { SUFFIXES, SYNONYMS } from './vocabulary';

/** A place in the vocabulary: `sort` is the line, and `sense` the group of synonyms on it. */
type Meaning = readonly [sort: number, sense: number];

export interface Term {
  key: string;
  stem: string;
  /** The word without an honorific, and in Latin letters. */
  latin: string;
  sounds: readonly string[];
  meanings: readonly Meaning[];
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
const SHORTEST_STEM = { latin: 3, indic: 2 } as const;

const suffixes = listed(SUFFIXES);

function withoutSuffix(word: string): string {
  const shortest = SHORTEST_STEM[isIndic(word) ? 'indic' : 'latin'];
  const suffix = suffixes.find((one) => word.endsWith(one) && word.length - one.length >= shortest);
  return suffix ? word.slice(0, -suffix.length) : word;
}

const stemOf = (key: string): string => withoutSuffix(withoutSuffix(key));

const VOCABULARY = SYNONYMS.trim()
  .split('\n')
  .flatMap((line, sort) =>
    line
      .split('|')
      .flatMap((words, sense) =>
        listed(words).map((key) => ({ key, stem: stemOf(key), meaning: [sort, sense] as const })),
      ),
  );
const byKey = groupedBy(VOCABULARY, ({ key }) => [key]);
const byStem = groupedBy(VOCABULARY, ({ stem }) => [stem]);
const bySound = groupedBy(VOCABULARY, ({ key, stem }) =>
  isIndic(key) ? new Set([soundKey(key), soundKey(stem)]) : [],
);

export const isListed = (key: string): boolean => byKey.has(key);

const meaningsOf = (key: string): Meaning[] =>
  (byKey.get(key) ?? byStem.get(stemOf(key)) ?? []).map(({ meaning }) => meaning);

export const isSameSort = (key: string, other: string): boolean =>
  meaningsOf(key).some(([sort]) => meaningsOf(other).some((meaning) => meaning[0] === sort));

function isTypo(typed: string, meant: string): boolean {
  const letters = Math.max(typed.length, meant.length);
  const allowed = Number(letters >= LETTERS_FOR_A_TYPO) + Number(letters >= LETTERS_FOR_TWO);
  return (
    allowed > 0 &&
    Math.abs(typed.length - meant.length) <= allowed &&
    slipsBetween(typed, meant) <= allowed
  );
}

export function termOf(key: string): Term {
  const stem = stemOf(key);
  const bare = withoutRespect(key);
  return {
    key,
    stem,
    latin: romanised(bare),
    sounds: [...new Set([key, bare, isIndic(key) ? stem : key].map(soundKey))],
    meanings: meaningsOf(key),
  };
}

/**
 * Makes the term for a query word, and guesses the meaning of an unlisted one. What is typed in a
 * hurry may be a listed word with a typo, or Hindi or Gujarati in Latin letters.
 */
export function typedTermOf(key: string): Term {
  const term = termOf(key);
  if (byKey.has(key) || isIndic(key)) return term;
  const spelt = [soundKey(key), soundKey(key.replace(/[aeiou]$/, ''))].flatMap(
    (sound) => (sound.length > 1 && bySound.get(sound)) || [],
  );
  const guesses = spelt.length > 0 ? spelt : VOCABULARY.filter((word) => isTypo(key, word.key));
  return term.meanings.length > 0
    ? term
    : { ...term, meanings: guesses.map(({ meaning }) => meaning) };
}

/**
 * Scores how well a typed word matches a written one, from 0 to 1. A word that is still being typed
 * also matches the words that start with it.
 */
export function likenessOf(typed: Term, written: Term, isUnfinished: boolean): number {
  if (typed.key === written.key) return LIKENESS.same;
  if (typed.stem === written.stem || typed.latin === written.latin) return LIKENESS.stem;
  const sameSort = typed.meanings.flatMap(([sort, sense]) =>
    written.meanings.filter((other) => other[0] === sort).map((other) => other[1] === sense),
  );
  if (sameSort.includes(true)) return LIKENESS.synonym;

  // Two listed words are different words, however alike they look.
  const areBothListed = isListed(typed.key) && written.meanings.length > 0;
  if (!areBothListed && typed.sounds.some((sound) => written.sounds.includes(sound))) {
    if (soundsSame(withoutRespect(typed.key), withoutRespect(written.key))) return LIKENESS.sound;
    if (isIndic(typed.key) !== isIndic(written.key) && typed.latin.length > SHORTEST_STEM.latin)
      return LIKENESS.typo;
  }
  if (!areBothListed && isTypo(typed.latin, written.latin)) return LIKENESS.typo;
  if (isUnfinished && (written.key.startsWith(typed.key) || written.latin.startsWith(typed.latin)))
    return LIKENESS.start;
  return sameSort.length > 0 ? LIKENESS.near : 0;
}
