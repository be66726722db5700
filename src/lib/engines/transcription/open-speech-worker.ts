/** The page's side of the bridge to the speech worker. Free of the models and their runtime. */
import { wrap } from 'comlink';
import { readManifest } from '../../platform/offline/download';
import { WORKER_FILE } from './models/files';
import type { SpeechModel } from './speech-model';

/** A worker that the system kills sends no event. No working phone takes this long over a call. */
const MAX_SILENCE_MS = 60_000;

export interface SpeechWorker extends SpeechModel {
  close(): void;
}

async function startWorker(folderUrl: string): Promise<Worker> {
  const files = await readManifest(folderUrl);
  const script = files.find(({ name }) => name === WORKER_FILE)?.parts[0];
  if (!script) throw new Error(`${folderUrl} has no ${WORKER_FILE}`);
  return new Worker(script.url, { type: 'module' });
}

/** The first call waits for the models to load. Any call rejects if they can't, or have died. */
export function openSpeechWorker(folderUrl: string): SpeechWorker {
  let death: Error | undefined;
  let rejectCall: ((error: Error) => void) | undefined;

  function die(why: string): void {
    death = new Error(`The speech worker ${why}`);
    rejectCall?.(death);
  }

  const starting = startWorker(folderUrl).then((worker) => {
    worker.onerror = ({ message }) => die(`failed: ${message ?? "it didn't load"}`);
    return { worker, remote: wrap<SpeechModel>(worker) };
  });
  starting.catch((error: unknown) => die(`didn't start: ${error}`));

  function ask<T>(call: (remote: SpeechModel) => Promise<T>): Promise<T> {
    const watchdog = setTimeout(() => die('stopped answering'), MAX_SILENCE_MS);
    return new Promise<T>((resolve, reject) => {
      if (death) throw death;
      rejectCall = reject;
      starting.then(({ remote }) => call(remote)).then(resolve, reject);
    }).finally(() => clearTimeout(watchdog));
  }

  return {
    detectVoice: (sound) => ask((remote) => remote.detectVoice(sound)),
    transcribe: (sound) => ask((remote) => remote.transcribe(sound)),
    close: () =>
      void starting.then(
        ({ worker }) => worker.terminate(),
        () => undefined,
      ),
  };
}
