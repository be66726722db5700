/** The page's side of the bridge to the face worker. */
import { proxy, transfer, type Remote } from 'comlink';
import { openWorker } from '../../platform/device/open-worker';
import type { FaceReader, ReaderOptions } from './reader';
import type { Backend } from './reading';
import type { WorkerApi, WorkerReply } from './worker-api';

/** A closed bitmap has no pixels either, and can't be sent. */
const isEmpty = ({ width, height }: ImageBitmap): boolean => width === 0 || height === 0;

/**
 * Starts the worker and loads the models. Once the worker has died or been closed, every call
 * rejects, and only a new reader helps.
 */
export async function openFaceReader(options: ReaderOptions): Promise<FaceReader> {
  const worker = openWorker<WorkerApi>(
    'face',
    new Worker(new URL('./worker/worker.ts', import.meta.url), { type: 'module' }),
  );
  let backend: Backend;

  async function ask<T>(use: (api: Remote<WorkerApi>) => WorkerReply<T>): Promise<T> {
    const reply = await worker.call(use);
    backend = reply.backend;
    return reply.value;
  }

  function onProgress(share: number): void {
    worker.keepAlive();
    options.onProgress?.(share);
  }

  async function forget(): Promise<void> {
    await ask((api) => api.forget());
  }

  try {
    const modelsUrl = new URL(options.modelsUrl, location.href).href;
    await ask((api) => api.start(modelsUrl, options.backend, proxy(onProgress)));
  } catch (cause) {
    worker.close();
    throw new Error(`The face models couldn't be loaded: ${String(cause)}`, { cause });
  }

  return {
    get backend() {
      return backend;
    },
    async read(frame) {
      if (isEmpty(frame)) return forget().then(() => null);
      return ask((api) => api.read(transfer(frame, [frame]))).finally(() => frame.close());
    },
    async sampleMouths(frame) {
      if (isEmpty(frame)) return forget().then(() => null);
      return ask((api) => api.sampleMouths(transfer(frame, [frame]))).finally(() => frame.close());
    },
    async readPortrait(photo) {
      if (isEmpty(photo)) return [];
      return ask((api) => api.readPortrait(transfer(photo, [photo]))).finally(() => photo.close());
    },
    readGroup: (photo) =>
      ask((api) => api.readGroup(transfer(photo, [photo]))).finally(() => photo.close()),
    forget,
    close: worker.close,
  };
}
