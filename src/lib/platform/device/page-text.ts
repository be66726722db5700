/** What a reader would see in the page's main part, block by block, with what is typed in its fields. */
export function pageText(): string[] {
  const main = document.querySelector('main');
  return main
    ? textOf(main)
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => /[\p{L}\p{N}]/u.test(line))
    : [];
}

function textOf(node: Node): string {
  if (node instanceof Text) return node.data.replace(/\s+/g, ' ');
  if (!(node instanceof HTMLElement) || node.matches('[aria-hidden="true"], [data-unread]'))
    return '';
  if (!node.checkVisibility() && getComputedStyle(node).display !== 'contents') return '';
  if (node instanceof HTMLSelectElement) return `\n${node.selectedOptions[0]?.text ?? ''}\n`;
  if (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) {
    const secret = node.autocomplete.includes('password');
    return /^(text|textarea|search|time)$/.test(node.type) && !secret ? `\n${node.value}\n` : '';
  }
  const text = [...node.childNodes].map(textOf).join('');
  return getComputedStyle(node).display === 'inline' ? text : `\n${text}\n`;
}
