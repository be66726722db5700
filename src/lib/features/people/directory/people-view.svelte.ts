const UNFILTERED = { query: '', group: '', showsDrafts: false, moreRows: 0 };

/**
 * How People was left, so that Back returns to it. It is in memory only, since an address would
 * keep names.
 */
export const peopleView = $state({ ...UNFILTERED, isRecentFirst: false });

export function clearFilters(): void {
  Object.assign(peopleView, UNFILTERED);
}

let countLastShown = 0;

/**
 * Clears the filters if somebody was added since People was last shown, so that an old search can't
 * hide them.
 */
export function returnToPeople(count: number): void {
  if (count > countLastShown) clearFilters();
  countLastShown = count;
}
