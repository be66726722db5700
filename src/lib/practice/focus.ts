/** Each step of a card replaces the control that led to it, so the next one takes the focus. */
export function takeFocus(element: HTMLElement): void {
  element.focus();
}
