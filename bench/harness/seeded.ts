/**
 * Park and Miller's generator. The first draws of nearby seeds are alike, so the seed is spread.
 */
export function seeded(seed: number): () => number {
  let state = (Math.imul(seed + 1, 0x9e3779b1) >>> 1) % 0x7ffffffe || 1;
  return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}
