/**
 * Focuses a new screen's heading, so that a screen reader starts there. A page that has only just
 * loaded keeps the browser's own start, and Back keeps its place on the page.
 */
export function focusAfterArrival(heading: HTMLElement): (() => void) | undefined {
  if (!navigator.userActivation?.hasBeenActive) return;
  // Scroll up for a screen that follows another at one address. After a navigation, SvelteKit
  // scrolls later.
  scrollTo(0, 0);
  // SvelteKit resets focus to the body just after it renders.
  const frame = requestAnimationFrame(() => {
    if (document.activeElement === document.body) heading.focus({ preventScroll: true });
  });
  return () => cancelAnimationFrame(frame);
}

/** Focuses an element as it appears, for a step that replaces the control which led to it. */
export function takeFocus(element: HTMLElement): void {
  element.focus();
}
