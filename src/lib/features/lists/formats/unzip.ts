/** Unpacks a zip under a size cap, and with no further worker, which the security policy forbids. */
import { Unzip, UnzipInflate, type UnzipFile } from 'fflate';
import { MAX_UNPACKED_MEGABYTES, RefusedList } from '../limits';

/** The bytes unpacked at a time. They can grow about a thousandfold before the cap is checked. */
const STEP = 2 ** 13;

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/**
 * The wanted files of a zip, by path. The bytes are counted as they come out, because the sizes that
 * a zip states may be missing or false.
 */
export function unzip(
  zip: Uint8Array,
  isWanted: (path: string) => boolean,
): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  let unpacked = 0;

  function unpack(file: UnzipFile): void {
    if (!isWanted(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      chunks.push(chunk);
      if (isLast) files.set(file.name, joined(chunks));
    };
    file.start();
  }

  const reader = new Unzip(unpack);
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += STEP) {
    try {
      reader.push(zip.subarray(at, at + STEP), at + STEP >= zip.length);
    } catch (cause) {
      throw new RefusedList('unreadable', { cause });
    }
    if (unpacked > MAX_UNPACKED_MEGABYTES * 1e6) throw new RefusedList('too-big-unpacked');
  }
  return files;
}
