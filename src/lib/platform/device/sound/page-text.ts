import { m } from '$lib/paraglide/messages';

/**
 * What a reader would see in the open dialog or the page's main part, block by block, with the
 * state of each control.
 */
export function pageText(): string[] {
  const main =
    [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('main');
  return main
    ? textOf(main)
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => /[\p{L}\p{N}]/u.test(line))
    : [];
}

function stateOf(element: HTMLElement): string {
  if (element.getAttribute('aria-pressed') === 'true') return m.state_picked();
  const { control } = element instanceof HTMLLabelElement ? element : { control: null };
  if (!(control instanceof HTMLInputElement)) return '';
  if (control.type === 'radio') return control.checked ? m.state_picked() : '';
  if (control.type !== 'checkbox') return '';
  if (control.role === 'switch') return control.checked ? m.state_on() : m.state_off();
  return control.checked ? m.state_ticked() : m.state_unticked();
}

function textOf(node: Node): string {
  if (node instanceof Text) return node.data.replace(/\s+/g, ' ');
  if (!(node instanceof HTMLElement) || node.matches('[aria-hidden="true"], [data-unread]'))
    return '';
  if (!node.checkVisibility() && getComputedStyle(node).display !== 'contents') return '';
  if (node instanceof HTMLSelectElement) return `\n${node.selectedOptions[0]?.text ?? ''}\n`;
  if (node instanceof HTMLInputElement && node.type === 'range')
    return `\n${node.getAttribute('aria-valuetext') ?? node.value}\n`;
  if (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) {
    const secret = node.autocomplete.includes('password');
    return /^(text|textarea|search|time)$/.test(node.type) && !secret ? `\n${node.value}\n` : '';
  }
  const words = [...node.childNodes].map(textOf).join('');
  const state = stateOf(node);
  // The state goes straight after the control's name, and before any hint.
  const text = state ? words.replace(/[^\n]*\S/, `$&: ${state}`) : words;
  return getComputedStyle(node).display === 'inline' ? text : `\n${text}\n`;
}
