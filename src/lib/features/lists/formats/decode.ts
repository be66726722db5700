/** Turns a file's bytes into text. */
import { analyse } from 'chardet';
import { RefusedList } from '../limits';

/**
 * Decodes a file in an encoding that chardet finds possible for the whole of it. UTF-8 comes first:
 * other text is hardly ever valid UTF-8, but chardet ranks English prose higher as Latin-1.
 */
export function decode(bytes: Uint8Array): string {
  const possible = analyse(bytes).map(({ name }) => name);
  try {
    return new TextDecoder(possible.includes('UTF-8') ? 'UTF-8' : possible[0]).decode(bytes);
  } catch (cause) {
    throw new RefusedList('unreadable', { cause });
  }
}
