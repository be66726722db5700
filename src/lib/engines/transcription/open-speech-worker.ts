/** The page's side of the bridge to the speech worker. Free of the models and their runtime. */
import { openWorker } from '../../platform/device/open-worker';
import { readManifest } from '../../platform/offline/download';
import { WORKER_FILE } from './models/files';
import type { SpeechModel } from './speech-model';

export interface SpeechWorker extends SpeechModel {
  close(): void;
}

async function startWorker(folderUrl: string): Promise<Worker> {
  const files = await readManifest(folderUrl);
  const script = files.find(({ name }) => name === WORKER_FILE)?.parts[0];
  if (!script) throw new Error(`${folderUrl} has no ${WORKER_FILE}`);
  return new Worker(script.url, { type: 'module' });
}

/**
 * Starts the speech worker. The first call on it waits for the models to load, and any call rejects
 * if they can't load or have died.
 */
export function openSpeechWorker(folderUrl: string): SpeechWorker {
  const { call, close } = openWorker<SpeechModel>('speech', startWorker(folderUrl));
  return {
    detectVoice: (sound) => call((api) => api.detectVoice(sound)),
    transcribe: (sound) => call((api) => api.transcribe(sound)),
    close,
  };
}
