/** How long the shield stays: longer than any phone allows between the halves of a double tap. */
export const DOUBLE_TAP_MS = 400;

const CONTROLS = 'a, button, label, summary, input:is([type="checkbox"], [type="radio"])';
const SHIELD_PX = 64;

/**
 * Marks controls that are tapped in quick succession, such as chips. The shield then covers only the
 * one that was tapped, and leaves its neighbours free.
 */
const QUICK_TAPS = '[data-quick-taps]';

const squareAround = ({ clientX, clientY }: MouseEvent): DOMRect =>
  new DOMRect(clientX - SHIELD_PX / 2, clientY - SHIELD_PX / 2, SHIELD_PX, SHIELD_PX);

const isWithin = (box: DOMRect, { clientX, clientY }: MouseEvent): boolean =>
  clientX >= box.left && clientX <= box.right && clientY >= box.top && clientY <= box.bottom;

/**
 * Makes a double tap count once, on every page. After a tap on a control, base.css lays a shield
 * over that spot for a moment, so the second half lands on nothing, whatever has appeared there
 * meanwhile.
 */
export function countDoubleTapsOnce(signal: AbortSignal): void {
  const { classList, style } = document.documentElement;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Where the control lay that was last tapped, if it takes quick taps. */
  let quickBox: DOMRect | undefined;

  const lower = (): void => classList.remove('just-tapped');
  function lowerSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(lower, DOUBLE_TAP_MS);
  }

  function raise({ x, y, width, height }: DOMRect): void {
    style.setProperty('--shield-corner', `${x}px ${y}px`);
    style.setProperty('--shield-width', `${width}px`);
    style.setProperty('--shield-height', `${height}px`);
    classList.add('just-tapped');
    lowerSoon();
  }

  function onClick(click: MouseEvent): void {
    const { target, detail } = click;
    // A key or a script has no spot on the screen.
    if (detail === 0) return;
    const control = target instanceof Element && target.closest(CONTROLS);
    if (!control) return lower();
    // A busy phone can hand over the second half after the shield has gone. The browser still
    // counts it.
    if (detail > 1 && (!quickBox || isWithin(quickBox, click))) {
      click.preventDefault();
      return click.stopImmediatePropagation();
    }
    quickBox = control.closest(QUICK_TAPS) ? control.getBoundingClientRect() : undefined;
    raise(quickBox ?? squareAround(click));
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
