/** Text as it is stored: composed, with single spaces and none at the ends. */
export function tidy(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/**
 * The longest text that a field with this limit keeps. Text past the limit is kept so that the user
 * can shorten it.
 */
export const longestKeptFor = (limit: number): number => 2 * limit + 1000;

/**
 * Shortens a text to `limit`, with an ellipsis. It ends at a whole word where there is one, and
 * never inside a character.
 */
export function clipped(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/ \S*$|\p{Surrogate}$/u, '')}…`;
}
