/** The app's pipeline on WASM, set to look for new faces on every read, as face-api does. */
import { expose } from 'comlink';
import { Pipeline } from '../../src/lib/engines/face/worker/pipeline';
import { startWasm } from '../../src/lib/engines/face/worker/runtime/backends';
import { addKernels } from '../../src/lib/engines/face/worker/runtime/kernels';
import { secondCoreApi } from '../../src/lib/engines/face/worker/second-core-api';
import { downloadModels } from '../../src/lib/platform/offline/download';

let pipeline: Pipeline;

const api = {
  async start(modelsUrl: string): Promise<void> {
    const downloads = await downloadModels(modelsUrl, () => undefined);
    await startWasm(downloads('tfjs.wasm'));
    await addKernels(downloads);
    pipeline = await Pipeline.load(downloads, { onTwoCores: true, readsPerDetection: 1 });
  },
  read: (frame: ImageBitmap) => pipeline.read(frame).finally(() => frame.close()),
  forget: () => pipeline.forget(),
};
export type MatchedApi = typeof api;

expose({ ...api, ...secondCoreApi });
