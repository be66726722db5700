import type { Attachment } from 'svelte/attachments';

/**
 * Gives a fixed set of buttons one stop of the Tab key, and lets the arrows move among them.
 * Otherwise a keyboard would need dozens of presses to get past. In a grid, Up and Down move by a
 * row of `columns`.
 */
export function oneTabStop(columns = 1): Attachment<HTMLElement> {
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };

  return (holder) => {
    const buttons = [...holder.querySelectorAll('button')];

    function stopAt(stop: EventTarget | null | undefined): void {
      for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
    }

    function move(event: KeyboardEvent): void {
      const step = steps[event.key];
      // With Alt, an arrow is the browser's Back or Forward.
      if (!step || event.altKey) return;
      event.preventDefault();
      const from = buttons.findIndex((button) => button === event.target);
      buttons.at((from + step) % buttons.length)?.focus();
    }

    stopAt(buttons[0]);
    const listening = new AbortController();
    holder.addEventListener('focusin', ({ target }) => stopAt(target), listening);
    holder.addEventListener('keydown', move, listening);
    return () => listening.abort();
  };
}
