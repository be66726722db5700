const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * Gives a toolbar's fixed set of buttons one stop of the Tab key, and lets the arrows move among
 * them. Otherwise a keyboard would need dozens of presses to get past.
 */
export function oneTabStop(toolbar: HTMLElement): () => void {
  const buttons = [...toolbar.querySelectorAll('button')];

  function stopAt(stop: EventTarget | null | undefined): void {
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  }

  function move(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    // With Alt, an arrow is the browser's Back or Forward.
    if (!step || event.altKey) return;
    event.preventDefault();
    const from = buttons.findIndex((button) => button === event.target);
    buttons.at((from + step) % buttons.length)?.focus();
  }

  stopAt(buttons[0]);
  const listening = new AbortController();
  toolbar.addEventListener('focusin', ({ target }) => stopAt(target), listening);
  toolbar.addEventListener('keydown', move, listening);
  return () => listening.abort();
}
