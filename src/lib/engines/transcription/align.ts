import { diffArrays } from 'diff';

/** Words are the same whatever their case, and whatever punctuation clings to them. */
export const keyOf = (text: string): string =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '') || text;

export type Pair = [inFirst: number, inSecond: number];

/**
 * The places of the longest run of words, gaps allowed, that both have. A common start always pairs
 * up.
 */
export function align(first: readonly string[], second: readonly string[]): Pair[] {
  const pairs: Pair[] = [];
  let [inFirst, inSecond] = [0, 0];
  for (const { added, removed, count } of diffArrays(first.map(keyOf), second.map(keyOf))) {
    if (added) inSecond += count;
    else if (removed) inFirst += count;
    else for (let word = 0; word < count; word++) pairs.push([inFirst++, inSecond++]);
  }
  return pairs;
}
