/**
 * Memoises a function of one object that never changes, for as long as that object exists. A record
 * is such an object, and so is the list that `Records.all()` gives, which is the same until its kind
 * changes. So a commit costs nothing for the kinds that it leaves alone.
 */
export function memoised<Source extends object, Result>(
  make: (source: Source) => Result,
): (source: Source) => Result {
  const results = new WeakMap<Source, Result>();
  return (source) => {
    if (!results.has(source)) results.set(source, make(source));
    return results.get(source) as Result;
  };
}
