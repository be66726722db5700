/** Turns a file's bytes into text. */
import { detect } from 'chardet';
import { RefusedList } from '../limits';

/** Decodes a file in the encoding that chardet finds in the whole of it. */
export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(detect(bytes) ?? undefined).decode(bytes);
  } catch (cause) {
    throw new RefusedList('unreadable', { cause });
  }
}
