/** The worker's side of the bridge. See ../open-speech-worker.ts for the other. */
import { expose } from 'comlink';
import { downloadModels } from '../../../platform/offline/download';
import type { SpeechModel } from '../speech-model';
import { loadSpeechModel } from './load';

async function unzip(zipped: ArrayBuffer): Promise<Uint8Array> {
  const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** This script lies in the same folder as the models. */
const loading = downloadModels(new URL('.', location.href).href, () => undefined).then((files) =>
  loadSpeechModel((name) => unzip(files(name))),
);

expose({
  detectVoice: async (sound) => (await loading).detectVoice(sound),
  transcribe: async (sound) => (await loading).transcribe(sound),
} satisfies SpeechModel);
