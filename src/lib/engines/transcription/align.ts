import { diffArrays } from 'diff';

/**
 * The key by which words are compared. It ignores case, and any punctuation that clings to a word.
 */
export const keyOf = (text: string): string =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '') || text;

export type Pair = [inFirst: number, inSecond: number];

/**
 * Pairs up the places of the longest common subsequence of two lists of words. A common start
 * always pairs up.
 */
export function align(first: readonly string[], second: readonly string[]): Pair[] {
  const pairs: Pair[] = [];
  let inFirst = 0;
  let inSecond = 0;
  for (const { added, removed, count } of diffArrays(first.map(keyOf), second.map(keyOf))) {
    if (added) inSecond += count;
    else if (removed) inFirst += count;
    else for (let word = 0; word < count; word++) pairs.push([inFirst++, inSecond++]);
  }
  return pairs;
}
