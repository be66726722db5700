/** Text as it is stored: composed, with single spaces and none at the ends. */
export function tidy(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** Typing that is past its limit is kept up to this length, so that the user can shorten it. */
export const mostKept = (limit: number): number => 2 * limit + 1000;
