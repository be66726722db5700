/** The page's side of the bridge to the face worker. Free of TF.js. */
import { proxy, transfer, wrap } from 'comlink';
import type { FaceReader, ReaderOptions } from './reader';
import type { Backend } from './reading';
import type { WorkerReply, WorkerApi } from './worker';

/**
 * A worker that the system kills sends no event, so long silence counts as death. It is counted in
 * ticks, which stop while the phone sleeps, and is far longer than any working device needs.
 */
const TICK_MS = 1000;
const MAX_SILENT_TICKS = 60;

/** A closed bitmap has no pixels either, and can't be sent. */
const isEmpty = ({ width, height }: ImageBitmap): boolean => width === 0 || height === 0;

/**
 * Starts the worker and loads the models. Once the worker has died or been closed, every call
 * rejects, and only a new reader helps.
 */
export async function openFaceReader(options: ReaderOptions): Promise<FaceReader> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<WorkerApi>(worker);
  const waiting = new Set<(error: Error) => void>();
  let backend: Backend;
  let death: Error | undefined;
  let silentTicks = 0;

  const watchdog = setInterval(() => {
    silentTicks = waiting.size > 0 ? silentTicks + 1 : 0;
    if (silentTicks > MAX_SILENT_TICKS) stop('The face worker stopped answering');
  }, TICK_MS);
  worker.onerror = ({ message }) => stop(`The face worker failed: ${message ?? "it didn't load"}`);

  function stop(why: string): void {
    death ??= new Error(why);
    clearInterval(watchdog);
    worker.terminate();
    for (const reject of waiting) reject(death);
    waiting.clear();
  }

  function ask<T>(call: () => Promise<WorkerReply<T>>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (death) throw death;
      waiting.add(reject);
      call()
        .then((answer) => {
          backend = answer.backend;
          resolve(answer.value);
        }, reject)
        .finally(() => {
          silentTicks = 0;
          waiting.delete(reject);
        });
    });
  }

  function onProgress(share: number): void {
    silentTicks = 0;
    if (!death) options.onProgress?.(share);
  }

  async function forget(): Promise<void> {
    await ask(() => remote.forget());
  }

  try {
    const modelsUrl = new URL(options.modelsUrl, location.href).href;
    await ask(() => remote.start(modelsUrl, options.backend, proxy(onProgress)));
  } catch (cause) {
    const why = `The face models couldn't be loaded: ${cause instanceof Error ? cause.message : cause}`;
    stop(why);
    throw new Error(why, { cause });
  }

  return {
    get backend() {
      return backend;
    },
    async read(frame) {
      if (isEmpty(frame)) return forget().then(() => null);
      return ask(() => remote.read(transfer(frame, [frame]))).finally(() => frame.close());
    },
    async sampleMouths(frame) {
      if (isEmpty(frame)) return forget().then(() => null);
      return ask(() => remote.sampleMouths(transfer(frame, [frame]))).finally(() => frame.close());
    },
    async examine(photo) {
      if (isEmpty(photo)) return [];
      return ask(() => remote.examine(transfer(photo, [photo]))).finally(() => photo.close());
    },
    forget,
    spentMs: () => ask(() => remote.spentMs()),
    close: () => stop('The face reader was closed'),
  };
}
