import { distance } from 'fastest-levenshtein';
import { bareWords, wordsIn } from './names';

/** Shorter names are a letter away from other names: Tim, Tom and Tam. */
const LETTERS_FOR_ONE_SLIP = 4;
const LETTERS_FOR_TWO_SLIPS = 9;

const whole = (name: string): string => wordsIn(name).join('');

/** The name in full, without honorifics, the first name alone, and "Dr Shah" for Dr Priya Shah. */
function waysToSay(name: string): string[] {
  const [words, bare] = [wordsIn(name), bareWords(name)];
  const title = words.slice(0, Math.max(0, words.indexOf(bare[0] ?? '')));
  const formal = title.length > 0 ? [[...title, ...bare.slice(-1)]] : [];
  return [words, bare, bare.slice(0, 1), ...formal].map((way) => way.join(''));
}

/** Two neighbours swapped are one slip of the thumb, though Levenshtein counts two. */
function slipsBetween(typed: string, meant: string): number {
  const at = typed.split('').findIndex((letter, index) => letter !== meant[index]);
  const swapped =
    typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return at >= 0 && swapped === meant ? 1 : distance(typed, meant);
}

/** Infinity when there are more than words of this length are allowed. */
function forgivenSlips(typed: string, meant: string): number {
  const letters = Math.max(typed.length, meant.length);
  const allowed = [LETTERS_FOR_ONE_SLIP, LETTERS_FOR_TWO_SLIPS].filter((n) => letters >= n);
  const slips = slipsBetween(typed, meant);
  return slips <= allowed.length ? slips : Infinity;
}

/** The fewest slips by which the answer could be this name. Infinity when it is too far off. */
function slipsTo(answer: string, name: string): number {
  const counts = [whole(answer), bareWords(answer).join('')].flatMap((typed) =>
    waysToSay(name).map((meant) => forgivenSlips(typed, meant)),
  );
  return Math.min(...counts);
}

/** Whether a typed answer means `name`. It never does when it is as close to one of the `others`. */
export function meansName(answer: string, name: string, others: readonly string[]): boolean {
  const isExactly = (candidate: string): boolean => waysToSay(candidate).includes(whole(answer));
  if (isExactly(name)) return true;
  if (others.some(isExactly)) return false;
  const slips = slipsTo(answer, name);
  if (slips === 0) return true;
  // Somebody with the same first name is no rival for a typo in that first name.
  const rivals = others.filter((other) => slipsTo(answer, other) <= slips);
  const firstName = bareWords(name)[0] ?? name;
  const isNamesake = (other: string): boolean =>
    bareWords(other)[0] === firstName && slipsTo(answer, firstName) === slips;
  return slips < Infinity && rivals.every(isNamesake);
}

/** Whoever leaves these out of an answer still knew it. */
const LITTLE_WORDS = new Set('a an the his her their to in on at of for and'.split(' '));

/** Whether a typed answer holds every word that matters of a question's own, in any order. */
export function meansAnswer(typed: string, answer: string): boolean {
  const said = wordsIn(typed);
  const wasSaid = (word: string): boolean =>
    // One digit off is another year, and no slip.
    /\p{N}/u.test(word)
      ? said.includes(word)
      : said.some((one) => forgivenSlips(one, word) < Infinity);
  const needed = wordsIn(answer).filter((word) => !LITTLE_WORDS.has(word));
  return whole(typed) === whole(answer) || (needed.length > 0 && needed.every(wasSaid));
}
