/** The worker's side of the bridge. See ../open-speech-worker.ts for the other. */
import { expose } from 'comlink';
import { downloadModels } from '../../../platform/offline/download';
import type { SpeechModel } from '../speech-model';
import { loadSpeechModel } from './load';

/** The models, which load from the folder that this script lies in. */
const loading = downloadModels(new URL('.', location.href).href, () => undefined).then((files) =>
  loadSpeechModel(async (name) => new Uint8Array(files(name))),
);

expose({
  detectVoice: async (sound) => (await loading).detectVoice(sound),
  transcribe: async (sound) => (await loading).transcribe(sound),
} satisfies SpeechModel);
