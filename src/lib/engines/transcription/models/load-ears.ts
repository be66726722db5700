import type { Ears } from '../ears';
import type { ZippedFile } from './files';
import { openMoonshine } from './moonshine';
import { startRuntime } from './runtime';
import { openSilero } from './silero';

export async function loadEars(bytesOf: (file: ZippedFile) => Promise<Uint8Array>): Promise<Ears> {
  startRuntime(await bytesOf('runtime.bin'));
  return {
    detect: await openSilero(await bytesOf('silero.bin')),
    read: await openMoonshine(await bytesOf('encoder.bin'), await bytesOf('decoder.bin')),
  };
}
