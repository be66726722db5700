/** Whether what somebody typed means a name, or the answer to a question. */
import { bareWords, formsOf, isTitle, nameWords, withoutEnding } from './name-parts';
import { slipsBetween } from './slips';
import { isIndic, romanised, soundKey, soundsSame } from './sounds';
import { listed } from './tokens';
import { LITTLE_WORDS, NUMBERS } from './vocabulary/answers';

/**
 * How well what was typed agrees. Only the user can tell whether a `close` one was a typing slip or
 * another name.
 */
export type Agreement = 'right' | 'close' | 'wrong';

/** A near miss may have one slip in this many letters. */
const LETTERS_A_SLIP = 3;

function isNear(a: string, b: string): boolean {
  const one = romanised(a);
  const other = romanised(b);
  const allowed = Math.max(one.length, other.length) / LETTERS_A_SLIP;
  const isAcrossScripts = isIndic(a) !== isIndic(b);
  // Across scripts, vowels are the least reliable letters, so the consonants alone may match.
  const consonants = (word: string): string => soundKey(word).replace(/[aeiouy]/g, '');
  return (
    slipsBetween(one, other) <= allowed ||
    soundKey(a) === soundKey(b) ||
    (isAcrossScripts && consonants(a) === consonants(b))
  );
}

/**
 * The accepted ways to say a name: as written, and each of its forms in full, without honorifics, by
 * the first name alone, or as "Dr Shah" for Dr Priya Shah.
 */
function waysToSay(name: string, isFormal: boolean): string[][] {
  return [...new Set([name, ...formsOf(name)])].flatMap((form) => {
    const words = nameWords(form);
    const bare = bareWords(form);
    const isTitled = isFormal && isTitle(words[0] ?? '');
    return [words, bare, bare.slice(0, 1), ...(isTitled ? [bare.slice(-1)] : [])];
  });
}

function agrees(typed: string, name: string, test: (a: string, b: string) => boolean): boolean {
  const words = nameWords(typed);
  const ways = waysToSay(name, words.length > 1 && isTitle(words[0] ?? ''));
  return [words, bareWords(typed)].some((said) =>
    ways.some(
      (way) =>
        test(said.join(''), way.join('')) ||
        (said.length === way.length && said.every((word, at) => test(word, way[at] ?? ''))),
    ),
  );
}

/**
 * Judges whether `typed` means `name`. `others` are the names of the user's other people: typing
 * one of those exactly is at best `close`, unless it is exactly this name too.
 */
export function compareNames(
  typed: string,
  name: string,
  others: readonly string[] = [],
): Agreement {
  const said = nameWords(typed).join('');
  const isExactly = (one: string): boolean =>
    waysToSay(one, false).some((way) => way.join('') === said);
  if (isExactly(name)) return 'right';
  if (!agrees(typed, name, soundsSame)) return agrees(typed, name, isNear) ? 'close' : 'wrong';
  return others.some(isExactly) ? 'close' : 'right';
}

const littleWords = new Set(listed(LITTLE_WORDS));
const numbers = new Map(
  Object.entries(NUMBERS).flatMap(([value, words]) => listed(words).map((word) => [word, value])),
);

/** The words that matter, with numbers as digits. */
function pointsOf(text: string): string[] {
  const words = nameWords(text).map(
    (word) => numbers.get(word) ?? word.replace(/(?<=\d)(?:,|\p{L}{2}$)|\p{Sc}/gu, ''),
  );
  const counted = words
    .join(' ')
    .replace(/\b([2-9])0 ([1-9])\b/g, '$1$2')
    .split(' ');
  const points = counted.filter((word) => !littleWords.has(word));
  return points.length > 0 ? points : counted;
}

/**
 * Whether two words are the same, apart from an ending. Within Latin letters spelling counts, since
 * "ship" isn't "sheep".
 */
function isSameWord(a: string, b: string): boolean {
  const same = (one: string, other: string): boolean =>
    isIndic(one + other) ? soundsSame(one, other) : one === other;
  return same(a, b) || same(withoutEnding(a), b) || same(a, withoutEnding(b));
}

/**
 * Judges a typed answer. It is right if it has every word that matters, in any order, and no other.
 */
export function compareAnswers(typed: string, answer: string): Agreement {
  const said = pointsOf(typed);
  const wanted = pointsOf(answer);
  const covers = (some: string[], all: string[], test: typeof isSameWord): boolean =>
    all.every((word) => some.some((one) => test(one, word)));
  if (said.join('') === wanted.join('')) return 'right';
  if (covers(said, wanted, isSameWord) && covers(wanted, said, isSameWord)) return 'right';
  // Numbers must match exactly: one digit off is another year, not a typing slip.
  const isClose = (a: string, b: string): boolean =>
    isSameWord(a, b) || (!/\d/.test(a + b) && isNear(a, b));
  return covers(said, wanted, isClose) || covers(wanted, said, isClose) ? 'close' : 'wrong';
}
