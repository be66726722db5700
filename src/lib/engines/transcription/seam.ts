/** Joins the words of two chunks that overlap. */
import { keyOf } from './align';
import type { TimedWord } from './segment';

/** The most, in seconds, by which two estimates of one word's time can differ. */
const MAX_DRIFT = 1.5;
/**
 * How many seconds nearer to the cut a word counts if it ends in punctuation. A cut is made at a
 * quiet moment, so it more likely follows a comma or a full stop.
 */
const PUNCTUATION_PULL = 0.5;

const middleOf = ({ start, end }: TimedWord): number => (start + end) / 2;

/**
 * Merges two chunks' words so that each appears once, and divides them between the segments before
 * and after `cut`.
 */
export function joinAtSeam(
  earlier: readonly TimedWord[],
  later: readonly TimedWord[],
  cut: number,
): [before: TimedWord[], after: TimedWord[]] {
  const words = splice(earlier, later, cut);
  const distances = [
    Math.abs((words[0]?.start ?? cut) - cut),
    ...words.map(
      ({ text, end }) => Math.abs(end - cut) - (/\p{P}$/u.test(text) ? PUNCTUATION_PULL : 0),
    ),
  ];
  const count = distances.indexOf(Math.min(...distances));
  return [words.slice(0, count), words.slice(count)];
}

/**
 * Joins two chunks' words, changing over in the middle of what both heard, since a chunk is least
 * reliable at its edges.
 */
function splice(
  earlier: readonly TimedWord[],
  later: readonly TimedWord[],
  cut: number,
): TimedWord[] {
  if (earlier.length === 0 || later.length === 0) return [...earlier, ...later];
  const run = commonRun(earlier, later);
  if (!run) {
    const isBefore = (word: TimedWord): boolean => middleOf(word) < cut;
    return [...earlier.filter(isBefore), ...later.filter((word) => !isBefore(word))];
  }
  const half = Math.floor(run.length / 2);
  return [...earlier.slice(0, run.inEarlier + half), ...later.slice(run.inLater + half)];
}

interface Run {
  inEarlier: number;
  inLater: number;
  length: number;
}

/**
 * The longest run of words that both heard at about the same time. Of equals, the closest in time.
 */
function commonRun(earlier: readonly TimedWord[], later: readonly TimedWord[]): Run | undefined {
  const isSame = (a?: TimedWord, b?: TimedWord): boolean =>
    !!a && !!b && keyOf(a.text) === keyOf(b.text);
  let best: Run | undefined;
  let bestScore = 0;
  for (const [inEarlier, a] of earlier.entries()) {
    for (const [inLater, b] of later.entries()) {
      const drift = Math.abs(middleOf(a) - middleOf(b)) / MAX_DRIFT;
      if (drift >= 1) continue;
      let length = 0;
      while (isSame(earlier[inEarlier + length], later[inLater + length])) length++;
      if (length - drift <= bestScore) continue;
      best = { inEarlier, inLater, length };
      bestScore = length - drift;
    }
  }
  return best;
}
