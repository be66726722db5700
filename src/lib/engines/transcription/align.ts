/** Words are the same whatever their case, and whatever punctuation clings to them. */
export const keyOf = (text: string): string =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '') || text;

export type Pair = [inFirst: number, inSecond: number];

/** The places of the longest run of words, gaps allowed, that both have. A common start always pairs up. */
export function align(first: readonly string[], second: readonly string[]): Pair[] {
  const [a, b] = [first.map(keyOf), second.map(keyOf)];
  const table = new Uint32Array(a.length * b.length);
  const longestFrom = (i: number, j: number): number =>
    (i < a.length && j < b.length && table[i * b.length + j]) || 0;
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      table[i * b.length + j] =
        a[i] === b[j]
          ? longestFrom(i + 1, j + 1) + 1
          : Math.max(longestFrom(i + 1, j), longestFrom(i, j + 1));
    }
  }

  const pairs: Pair[] = [];
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    if (a[i] === b[j]) pairs.push([i++, j++]);
    else if (longestFrom(i + 1, j) >= longestFrom(i, j + 1)) i++;
    else j++;
  }
  return pairs;
}
