import { distance } from 'fastest-levenshtein';

/**
 * Counts the typing slips between two words. It is the Levenshtein distance, except that a single
 * swap of two neighbouring letters counts as one.
 */
export function slipsBetween(typed: string, meant: string): number {
  const at = typed.split('').findIndex((letter, index) => letter !== meant[index]);
  const swapped =
    typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return at >= 0 && swapped === meant ? 1 : distance(typed, meant);
}
