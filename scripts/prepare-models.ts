/** Writes the face models and their WASM binaries into static/models/, named by their contents. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { ModelFile } from '../src/lib/engines/face/worker/model-manifest';
import { isZipped } from '../src/lib/platform/offline/manifest';
import { assembleKernels } from './models/kernels/assemble';
import { repairFingerprinter } from './models/repair-fingerprinter';
import { readFromPackage, readModel } from './models/sources';
import { trimDetector } from './models/trim-detector';
import { trimMesh } from './models/trim-mesh';
import { writeFolder } from './models/write-folder';

const detector = trimDetector(readModel('facemesh-detection-full'));
const closeDetector = readModel('facemesh-detection-short');
const mesh = trimMesh(readModel('facemesh'));
const fingerprinter = repairFingerprinter(readModel('mobilefacenet'));
const kernels = await assembleKernels();

const contents: Record<ModelFile, Uint8Array> = {
  'detector.json': detector.json,
  'detector.bin': detector.bin,
  'close-detector.json': closeDetector.json,
  'close-detector.bin': closeDetector.bin,
  'mesh.json': mesh.json,
  'mesh.bin': mesh.bin,
  'fingerprinter.json': fingerprinter.json,
  'fingerprinter.bin': fingerprinter.bin,
  // Every browser that has a canvas in workers has SIMD too.
  'tfjs.wasm': readFromPackage('@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm'),
  'kernels.wasm': kernels.plain,
  'kernels-fused.wasm': kernels.fused,
};

const served = Object.entries(contents).map(([name, data]): [string, Uint8Array] => [
  name,
  isZipped(name) ? gzipSync(data, { level: 9 }) : data,
]);
writeFolder('static/models', Object.fromEntries(served));

// The landing page and Data saver then give one size.
const bytes = served.reduce((sum, [, data]) => sum + data.length, 0);
mkdirSync('src/lib/generated', { recursive: true });
writeFileSync('src/lib/generated/model-size.ts', `export const MODEL_BYTES = ${bytes};\n`);
