/**
 * On WASM a second copy of the worker shares a read: it looks for new faces while the first reads
 * the known ones, and fingerprints half of a group. Until it is ready, and if it fails, the first
 * does all.
 */
import type { Remote } from 'comlink';
import { openWorker, type WorkerBridge } from '../../../platform/device/open-worker';
import type { Downloads, ModelFile } from './model-manifest';
import type { SecondCoreApi } from './second-core-api';

const FILES: ModelFile[] = [
  'detector.json',
  'detector.bin',
  'fingerprinter.json',
  'fingerprinter.bin',
  'tfjs.wasm',
  'kernels.wasm',
  'kernels-fused.wasm',
];

export class SecondCore {
  #worker: WorkerBridge<SecondCoreApi> | undefined;
  #isReady = false;

  start(downloads: Downloads): void {
    const starting = Promise.resolve().then(() => new Worker(location.href, { type: 'module' }));
    const worker = (this.#worker = openWorker<SecondCoreApi>('second face', starting));
    const files = new Map(FILES.map((name) => [name, downloads(name)]));
    worker.call((api) => api.startSecond(files)).then(() => (this.#isReady = true), worker.close);
  }

  /** The job goes out only once this thread has yielded. */
  async run<T>(there: (api: Remote<SecondCoreApi>) => Promise<T>, here: () => T): Promise<T> {
    return this.#isReady && this.#worker ? this.#worker.call(there).catch(here) : here();
  }

  close(): void {
    this.#worker?.close();
  }
}
