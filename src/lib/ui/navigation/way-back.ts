/** Where each screen was reached from, so that every Back arrow and Close returns there. */
import { afterNavigate } from '$app/navigation';
import { splitPath } from '$lib/platform/i18n/paths';
import { entryIndex, entryState } from './history-entry';

interface Place {
  route: string;
  /** Its entry's number in the history. */
  index: number;
}

const LONGEST_TRAIL = 10;

/** It is kept in the history's own entry, so that it outlives a reload. */
const currentTrail = (): Place[] => (history.state as { trail?: Place[] } | null)?.trail ?? [];
const routeOf = ({ pathname, hash }: URL): string => splitPath(pathname).route + hash;

let isDeadEnd = false;

/** Call it once, while the root layout starts. */
export function keepTrail(): void {
  let latest = { index: NaN, trail: [] as Place[] };
  afterNavigate(({ type, from, to, delta = 0 }) => {
    const index = entryIndex();
    let trail = currentTrail();
    if (type !== 'enter' && type !== 'popstate' && from && to) {
      const isPush = index !== latest.index;
      trail = isPush
        ? [...latest.trail, { route: routeOf(from.url), index: index - 1 }]
        : latest.trail;
      // A link to a screen on the trail, as after a save, is itself a way back.
      const again = trail.findIndex(({ route }) => route === routeOf(to.url));
      trail =
        isDeadEnd && isPush
          ? []
          : trail.slice(0, again < 0 ? undefined : again).slice(-LONGEST_TRAIL);
      history.replaceState({ ...history.state, trail }, '');
    }
    latest = { index, trail };
    // That view closed when the user left its screen.
    if (delta < 0 && entryState().isSubstep) history.back();
  });
}

/** For the screen at the end of a task, to which nobody wants to return. */
export function markDeadEnd(): () => void {
  isDeadEnd = true;
  return () => setTimeout(() => (isDeadEnd = false));
}

/**
 * For a link's click. With no trail, as when the address was opened directly, the link leads where
 * it says.
 */
export function returnToOrigin(click: MouseEvent): void {
  const origin = currentTrail().at(-1);
  if (!origin || click.ctrlKey || click.metaKey) return;
  click.preventDefault();
  history.go(origin.index - entryIndex());
}
