import type { TappedTraits, TraitKind } from '$lib/core/traits/traits';

/** What the user has told Find. */
interface Asked {
  /** Whether Find is open. It asks its first question before anything is typed. */
  isFinding: boolean;
  query: string;
  traits: TappedTraits;
  /** The questions that the user answered with "Not sure". */
  unsure: TraitKind[];
}

export interface PeopleView extends Asked {
  group: string;
  showsDrafts: boolean;
  isRecentFirst: boolean;
  moreRows: number;
  /** How far Find's results were scrolled, in CSS pixels. */
  scrolled: number;
}

export const nothingAsked = (): Asked => ({ isFinding: false, query: '', traits: {}, unsure: [] });
const AT_THE_TOP = { moreRows: 0, scrolled: 0 };
const UNFILTERED = { group: '', showsDrafts: false, ...AT_THE_TOP };

/**
 * How People was left, so that Back returns to it. It is in memory only, since an address would
 * keep names.
 */
export const peopleView: PeopleView = $state({
  ...nothingAsked(),
  ...UNFILTERED,
  isRecentFirst: false,
});

export function clearFilters(): void {
  Object.assign(peopleView, nothingAsked(), UNFILTERED);
}

/** Changes who is listed, and starts the list from its top. */
export function changeView(change: Partial<PeopleView>): void {
  Object.assign(peopleView, AT_THE_TOP, change);
  (document.querySelector('[data-people-pane]') ?? window).scrollTo(0, 0);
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
