/** Undoes a phone's "smart punctuation", which changes what the same keys type. */

export function withPlainPunctuation(text: string): string {
  return text
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replaceAll('—', '--')
    .replaceAll('…', '...');
}

function withSmartPunctuation(text: string): string {
  return withPlainPunctuation(text)
    .replace(/(^|\s)'/g, '$1‘')
    .replace(/(^|\s)"/g, '$1“')
    .replaceAll("'", '’')
    .replaceAll('"', '”')
    .replaceAll('--', '—');
}

/** The spellings of a text: as typed, and as another keyboard would have typed it. */
export function spellingsOf(text: string): string[] {
  return [...new Set([text, withPlainPunctuation(text), withSmartPunctuation(text)])];
}
