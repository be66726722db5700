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

/**
 * Gives focus back to the control that opened a dialog. The dialog's answer may remove that control,
 * now or once it is saved, and then the heading of what is in view takes its place.
 */
export function returnFocus(opener: Element | null): void {
  if (opener instanceof HTMLElement) opener.focus();
  if (document.activeElement === document.body) return focusHeading();

  const changes = new MutationObserver(() => {
    if (document.activeElement === opener) return;
    changes.disconnect();
    if (!opener?.isConnected && document.activeElement === document.body) focusHeading();
  });
  changes.observe(document.body, { childList: true, subtree: true });
}

function focusHeading(): void {
  const headings = document.querySelectorAll<HTMLElement>('dialog[open] h2[tabindex]');
  ([...headings].at(-1) ?? document.querySelector('h1'))?.focus({ preventScroll: true });
}
