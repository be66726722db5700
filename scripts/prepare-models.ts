/** Writes the face models and TF.js's WASM binary into static/models/, named by their contents. */
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { MANIFEST_FILE, type Manifest } from '../src/lib/downloads/manifest';
import type { ModelFile } from '../src/lib/face/model-manifest';
import { repairFingerprinter } from './models/repair-fingerprinter';
import { readFromPackage, readModel, sha256 } from './models/sources';
import { trimDetector } from './models/trim-detector';
import { trimMesh } from './models/trim-mesh';

const FOLDER = 'static/models';
/** Files are cut into parts, so that a broken download loses little on any host. */
const PART_BYTES = 512 * 1024;

const detector = trimDetector(readModel('facemesh-detection-full'));
const closeDetector = readModel('facemesh-detection-short');
const mesh = trimMesh(readModel('facemesh'));
const fingerprinter = repairFingerprinter(readModel('mobilefacenet'));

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
};

/** By way of a rename, so that an interrupted run leaves no half file under a trusted name. */
function write(file: string, data: Uint8Array | string): void {
  writeFileSync(join(FOLDER, `${file}.part`), data);
  renameSync(join(FOLDER, `${file}.part`), join(FOLDER, file));
}

mkdirSync(FOLDER, { recursive: true });
const files = Object.entries(contents).map(([name, data]) => {
  const parts = Array.from({ length: Math.ceil(data.length / PART_BYTES) }, (_, index) => {
    const part = data.subarray(index * PART_BYTES, (index + 1) * PART_BYTES);
    const path = `${parse(name).name}.${sha256(part).slice(0, 12)}${parse(name).ext}`;
    if (!existsSync(join(FOLDER, path))) write(path, part);
    return { path, bytes: part.length };
  });
  return { name, parts };
});
write(MANIFEST_FILE, JSON.stringify({ version: 1, files } satisfies Manifest));

const current = [MANIFEST_FILE, ...files.flatMap(({ parts }) => parts.map(({ path }) => path))];
for (const file of readdirSync(FOLDER)) {
  if (!current.includes(file)) rmSync(join(FOLDER, file));
}
