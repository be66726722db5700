import { loadGraphModelSync } from '@tensorflow/tfjs-converter';
import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { similarity } from '../../src/lib/engines/face/fingerprint';
import { Fingerprinter } from '../../src/lib/engines/face/fingerprinter';
import { GraphRunner } from '../../src/lib/engines/face/runtime/graph-runner';
import { addKernels } from '../../src/lib/engines/face/runtime/kernels';
import { artifactsOf, toTensor } from '../../src/lib/engines/face/runtime/network';
import { toHalfFloat } from './half-floats';
import { assembleKernels } from './kernels/assemble';
import { repairFingerprinter } from './repair-fingerprinter';
import { readModel } from './sources';
import { trimDetector } from './trim-detector';
import { trimMesh } from './trim-mesh';
import '@tensorflow/tfjs-backend-wasm';

const served = (files) => (name) => Uint8Array.from(files[name.split('.')[1]]).buffer;

const stripes = (slope) => ({
  width: 112,
  height: 112,
  data: new Uint8ClampedArray(112 * 112 * 4).map(
    (_, index) => 128 + 120 * Math.sin((((index >> 2) % 112) + (slope * index) / 448) / 5),
  ),
});

const published = (name) => loadGraphModelSync(artifactsOf('mesh', served(readModel(name))));
const picture = (side) => tf.randomUniform([1, side, side, 3], -1, 1, 'float32', 1);
const run = (files, input, outputs) =>
  new GraphRunner(artifactsOf('mesh', served(files))).run(input, outputs);
const largestGap = (a, b) => tf.max(tf.abs(tf.sub(a, b))).arraySync();

beforeAll(async () => {
  await tf.setBackend('wasm');
  const { plain, fused } = await assembleKernels();
  await addKernels((name) => (name.includes('fused') ? fused : plain));
});

it('the repaired fingerprint model tells pictures apart and passes the start-up check', () => {
  const model = new Fingerprinter(served(repairFingerprinter(readModel('mobilefacenet'))));
  expect(similarity(model.fingerprint(stripes(0)), model.fingerprint(stripes(3)))).toBeLessThan(
    0.9,
  );
  expect(model.passesSelfTest()).toBe(true);
});

it('the published one gives both the same fingerprint', () => {
  const model = published('mobilefacenet');
  const [a, b] = [0, 3].map((slope) =>
    model.execute(tf.expandDims(toTensor(stripes(slope), [-1, 1]))).dataSync(),
  );
  expect(similarity(a, b)).toBeGreaterThan(0.9);
});

it("the trimmed detector, run by Halo, gives the published one's numbers", () => {
  const name = 'facemesh-detection-full';
  const heads = run(trimDetector(readModel(name)), picture(192), ['logits', 'shapes']);
  const byAnchor = heads.map((head) => tf.reshape(tf.depthToSpace(head, 2), [1, 2304, -1]));
  const expected = published(name).execute(picture(192), 'Identity');
  expect(largestGap(tf.concat(byAnchor, 2), expected)).toBeLessThan(1e-3);
});

it('so does the trimmed mesh', () => {
  const outputs = ['output_faceflag', 'output_mesh'];
  const expected = published('facemesh').execute(picture(192), outputs);
  const actual = run(trimMesh(readModel('facemesh')), picture(192), outputs);
  expect(largestGap(tf.concat(actual, 1), tf.concat(expected, 1))).toBeLessThan(1e-3);
});

it('a 16-bit weight comes back from TF.js within half a step', () => {
  const spec = { name: 'w', shape: [1], dtype: 'float32', quantization: { dtype: 'float16' } };
  const weights = fc.float({ min: -65504, max: 65504, noNaN: true });
  const comesBack = (weight) => {
    const { w } = tf.io.decodeWeights(Uint16Array.of(toHalfFloat(weight)).buffer, [spec]);
    return Math.abs(w.dataSync()[0] - weight) <= Math.max(Math.abs(weight), 2 ** -14) * 2 ** -11;
  };
  fc.assert(fc.property(weights, comesBack), { seed: 16 });
  expect(() => toHalfFloat(1e5)).toThrow("doesn't fit");
});
