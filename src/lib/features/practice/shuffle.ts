export function shuffled<Item>(items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

/** Some of the items at random, without shuffling them all. */
export function sampled<Item>(items: readonly Item[], count: number): Item[] {
  const rest = [...items];
  return Array.from({ length: count }).flatMap(() =>
    rest.splice(Math.floor(Math.random() * rest.length), 1),
  );
}
