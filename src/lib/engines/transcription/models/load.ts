import type { SpeechModel } from '../speech-model';
import type { ZippedFile } from './files';
import { openMoonshine } from './moonshine';
import { startRuntime } from './runtime';
import { openSilero } from './silero';

export async function loadSpeechModel(
  bytesOf: (file: ZippedFile) => Promise<Uint8Array>,
): Promise<SpeechModel> {
  startRuntime(await bytesOf('runtime.bin'));
  return {
    detectVoice: await openSilero(await bytesOf('silero.bin')),
    transcribe: await openMoonshine(await bytesOf('encoder.bin'), await bytesOf('decoder.bin')),
  };
}
