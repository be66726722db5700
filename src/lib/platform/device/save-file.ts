/**
 * How long a download's address stays valid. Safari reads it only after the user has answered
 * Safari's own prompt.
 */
const KEEP_ADDRESS_MS = 60_000;

export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}
