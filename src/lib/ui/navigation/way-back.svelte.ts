/**
 * All that Halo does with the browser's history. Back arrows return to where the user came from,
 * the phone's Back closes a substep, and a screen can keep its progress for when the user returns.
 */
import type { OnNavigate } from '@sveltejs/kit';
import { onMount } from 'svelte';
import { on } from 'svelte/events';
import { browser } from '$app/environment';
import { afterNavigate, onNavigate, pushState } from '$app/navigation';
import { navigating, page } from '$app/state';
import { getLocale, type Locale } from '$lib/paraglide/runtime';
import { isReplacingWith, switchLanguage } from '$lib/platform/i18n/navigation';
import { splitPath } from '$lib/platform/i18n/paths';

interface Place {
  /** The address with its fragment, and without its language. */
  route: string;
  /** Its position in the history: one more than that of the entry before it. */
  index: number;
}

/** What Halo knows about one entry of the history. */
interface Entry extends Place {
  /** The screens that led here. A Back arrow returns to the last. */
  trail: Place[];
  /** The index at which each substep that shows here was opened, outermost first. */
  substeps: number[];
  progress: App.Progress;
}

const LONGEST_TRAIL = 10;

let entry = $state.raw(entryAt({ route: '/', index: 0 }));
/** The index of the history's last entry. It is unknown until this page has added one. */
let lastIndex = Infinity;
/** The language that the user last saw or chose. */
let language: Locale;
let isDeadEnd = false;
let returning: Promise<void> | undefined;
/** The substeps that are open, each with the index of its entry. */
let openSubsteps: { index: number; onback: () => void }[] = [];

/** Keeps track of the history. Call it once, while the root layout starts. */
export function followHistory(): void {
  if (!browser) return;
  language = getLocale();
  store(storedEntry() ?? entryAt({ route: routeOf(page.url), index: 0 }));

  // Unlike `afterNavigate`, this also runs for a screen that at once leads on to another.
  onNavigate(recordNavigation);
  afterNavigate(({ type }) => {
    if (type !== 'popstate') language = getLocale();
  });
  onMount(() => {
    void settle('back');
    // SvelteKit reports no navigation between two entries of one screen.
    return on(window, 'popstate', recordTraversal);
  });
}

/**
 * Handles a click on a Back arrow or Close. With no trail, as when the address was opened directly,
 * the link leads where it says.
 */
export function returnToOrigin(click: MouseEvent): void {
  const origin = entry.trail.at(-1);
  if (!origin || click.ctrlKey || click.metaKey) return;
  click.preventDefault();
  history.go(origin.index - entry.index);
}

/** Marks the screen at the end of a task, to which no Back arrow returns. Give it to `onMount`. */
export function markDeadEnd(): () => void {
  isDeadEnd = true;
  return () => (isDeadEnd = false);
}

/** Adds an entry from which Back calls `onback`. Call the result once the substep has closed. */
export function openSubstep(onback: () => void): () => void {
  const substep = { index: entry.index + 1, onback };
  addEntry({ substeps: [...entry.substeps, substep.index] });
  openSubsteps = [...openSubsteps, substep];
  return () => {
    openSubsteps = openSubsteps.filter((other) => other !== substep);
    void settle('back');
  };
}

/** How far the screen had got at this entry. It outlives Back, a reload and a language switch. */
export function currentProgress(): App.Progress {
  return entry.progress;
}

export function replaceProgress(progress: App.Progress): void {
  store({ ...entry, progress });
}

/** Keeps the progress in a new entry at the same address, so that Back undoes it. */
export function pushProgress(progress: App.Progress): void {
  addEntry({ progress });
}

/** Goes back over this many of the screen's own entries, and resolves on arrival. */
export function goBack(count: number): Promise<void> {
  if (count === 0) return Promise.resolve();
  returning ??= new Promise((resolve) => {
    const arrive = (): void => {
      returning = undefined;
      resolve();
    };
    addEventListener('popstate', arrive, { once: true });
    history.go(-count);
  });
  return returning;
}

function routeOf({ pathname, hash }: URL | Location): string {
  return splitPath(pathname).route + hash;
}

/** A screen's own entry. A link to a screen on the trail, as after a save, is itself a way back. */
function entryAt(place: Place, trail: Place[] = []): Entry {
  const earlierVisit = trail.findIndex(({ route }) => route === place.route);
  const wayHere = earlierVisit < 0 ? trail : trail.slice(0, earlierVisit);
  return { ...place, trail: wayHere.slice(-LONGEST_TRAIL), substeps: [], progress: {} };
}

/**
 * Halo's record has a key of its own in `history.state`, and whatever else is there is left as it
 * is. SvelteKit's `page.state` is empty after a reload, and a snapshot would put the trail's
 * addresses, which can hold names, in sessionStorage.
 */
function store(next: Entry): void {
  entry = next;
  history.replaceState({ ...history.state, halo: next }, '');
}

function storedEntry(): Entry | undefined {
  return (history.state as { halo?: Entry } | null)?.halo;
}

function addEntry(change: Partial<Entry>): void {
  pushState(page.url, {});
  lastIndex = entry.index + 1;
  store({ ...entry, ...change, index: lastIndex });
}

function recordNewEntry(route: string, trail: Place[]): void {
  lastIndex = entry.index + 1;
  store(entryAt({ route, index: lastIndex }, isDeadEnd ? [] : trail));
}

function recordNavigation(navigation: OnNavigate): void {
  if (navigation.type === 'popstate' || !navigation.to) return;
  const route = routeOf(navigation.to.url);
  const { index, trail } = entry;
  if (!replacesEntry(navigation)) recordNewEntry(route, [...trail, { route: entry.route, index }]);
  else if (route === entry.route) store(entry);
  else store(entryAt({ route, index }, trail));
}

/** Whether a navigation takes the place of the current entry, which SvelteKit doesn't report. */
function replacesEntry(navigation: OnNavigate): boolean {
  const address = navigation.to?.url.href;
  if (navigation.type !== 'link') return isReplacingWith(address);
  const clicked = navigation.event.target as Element;
  return (
    address === navigation.from?.url.href || !!clicked.closest('[data-sveltekit-replacestate]')
  );
}

function recordTraversal({ state }: PopStateEvent): void {
  const route = routeOf(location);
  if (state === null) {
    // The browser itself followed a link to a fragment. That is the same screen, with the same trail.
    if (route !== entry.route) recordNewEntry(route, entry.trail);
    return;
  }
  const departure = entry.index;
  entry = storedEntry() ?? entryAt({ route, index: departure - 1 });
  for (const { index, onback } of openSubsteps) {
    if (entry.index < index) onback();
  }
  void settle(entry.index > departure ? 'forward' : 'back');
}

/**
 * Puts right the entry that the user has arrived at. It may be that of a substep which has closed,
 * where Back would seem to do nothing. It may also have the language from before a switch.
 */
async function settle(direction: 'back' | 'forward'): Promise<void> {
  await navigationEnded();
  const open = openSubsteps.map(({ index }) => index);
  const closed = storedEntry()?.substeps.find((index) => !open.includes(index));
  if (closed === undefined) {
    if (getLocale() !== language) await switchLanguage(language);
  } else if (direction === 'forward' && entry.index < lastIndex) {
    history.forward();
  } else {
    await goBack(entry.index - closed + 1);
  }
}

/** Waits for a navigation that is under way or about to begin, since a move would cancel it. */
async function navigationEnded(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  // One navigation may give way to another.
  let awaited: Promise<void> | null = null;
  while (navigating.complete !== awaited) {
    awaited = navigating.complete;
    await Promise.allSettled([awaited]);
  }
}
