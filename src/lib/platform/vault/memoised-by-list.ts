/**
 * Memoises a function of a list of records, for as long as that list exists. `Records.all()` gives
 * the same list until its kind changes, so a commit costs nothing for the kinds that it leaves
 * alone.
 */
export function memoisedByList<List extends object, Result>(
  make: (list: List) => Result,
): (list: List) => Result {
  const results = new WeakMap<List, Result>();
  return (list) => {
    if (!results.has(list)) results.set(list, make(list));
    return results.get(list) as Result;
  };
}
