/** What the worker does when it is the second copy of itself. See second-core.ts. */
import type { Fingerprint } from '../reading';
import { detectorNetwork } from './detector-network';
import { Fingerprinter } from './fingerprinter';
import type { Downloads, ModelFile } from './model-manifest';
import { startWasm } from './runtime/backends';
import { addKernels } from './runtime/kernels';
import type { Network } from './runtime/network';
import type { Pixels } from './runtime/runner';

let fingerprinter: Fingerprinter;
let detector: Network;

export const secondCoreApi = {
  async startSecond(files: Map<ModelFile, ArrayBuffer>): Promise<void> {
    const downloads: Downloads = (name) => files.get(name) ?? new ArrayBuffer(0);
    await startWasm(downloads('tfjs.wasm'));
    await addKernels(downloads);
    detector = detectorNetwork(downloads);
    fingerprinter = new Fingerprinter(downloads);
    if (!fingerprinter.passesSelfTest()) throw new Error('A known fingerprint came out wrong');
  },
  detect: (pixels: Pixels): Float32Array => detector.run(pixels),
  fingerprint: (crops: Pixels[]): (Fingerprint | null)[] =>
    crops.map((crop) => fingerprinter.fingerprint(crop)),
};

export type SecondCoreApi = typeof secondCoreApi;
