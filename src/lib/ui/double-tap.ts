/** How long the shield stays: longer than any phone allows between the halves of a double tap. */
export const DOUBLE_TAP_MS = 400;

const CONTROLS = 'a, button, label, summary, input:is([type="checkbox"], [type="radio"])';

/**
 * Makes a double tap count once, on every page. After a tap on a control, base.css lays a shield
 * over that spot for a moment, so the second half lands on nothing, whatever has appeared there
 * meanwhile.
 */
export function countDoubleTapsOnce(signal: AbortSignal): void {
  const { classList, style } = document.documentElement;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const lower = (): void => classList.remove('just-tapped');
  function lowerSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(lower, DOUBLE_TAP_MS);
  }

  function onClick(click: MouseEvent): void {
    const { target, detail, clientX, clientY } = click;
    // A key or a script has no spot on the screen.
    if (detail === 0) return;
    if (!(target instanceof Element && target.closest(CONTROLS))) return lower();
    // A busy phone can hand over the second half after the shield has gone. The browser still
    // counts it.
    if (detail > 1) {
      click.preventDefault();
      return click.stopImmediatePropagation();
    }
    style.setProperty('--tap', `${clientX}px ${clientY}px`);
    classList.add('just-tapped');
    lowerSoon();
  }

  /** The shield is drawn by the root or by a dialog, and a press on it must not take the focus. */
  function keepFocus(press: MouseEvent): void {
    const isOnShield =
      classList.contains('just-tapped') && (press.target as Element).matches('html, dialog');
    if (isOnShield) press.preventDefault();
  }

  const options = { signal, capture: true };
  addEventListener('click', onClick, options);
  addEventListener('mousedown', keepFocus, options);
  // A finger's click comes when it lifts, so the shield stays until then.
  addEventListener('pointerdown', lowerSoon, options);
  signal.addEventListener('abort', lower);
}
