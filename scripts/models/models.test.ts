import { loadGraphModelSync } from '@tensorflow/tfjs-converter';
import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { similarity } from '../../src/lib/engines/face/fingerprint';
import { Fingerprinter } from '../../src/lib/engines/face/worker/fingerprinter';
import { KernelRunner } from '../../src/lib/engines/face/worker/runtime/kernel-runner';
import { activeKernels, addKernels } from '../../src/lib/engines/face/worker/runtime/kernels';
import { artifactsOf } from '../../src/lib/engines/face/worker/runtime/network';
import { TfjsRunner } from '../../src/lib/engines/face/worker/runtime/tfjs-runner';
import { toTensor } from '../../src/lib/engines/face/worker/runtime/to-tensor';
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
const RANGE = [-1, 1];
const noise = (width, height = width) => ({
  width,
  height,
  data: Uint8ClampedArray.from(
    tf.randomUniform([width * height * 4], 0, 255, 'float32', 1).dataSync(),
  ),
});
const inputOf = (pixels) => tf.expandDims(toTensor(pixels, RANGE));
const onKernels = (files) => new KernelRunner(artifactsOf('mesh', served(files)), activeKernels());
const onTfjs = (files) => new TfjsRunner(artifactsOf('mesh', served(files)));
const DETECTOR = 'facemesh-detection-full';
const DETECTOR_OUTPUTS = ['logits', 'shapes'];
const MESH_OUTPUTS = ['output_faceflag', 'output_mesh'];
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
  const [a, b] = [0, 3].map((slope) => model.execute(inputOf(stripes(slope))).dataSync());
  expect(similarity(a, b)).toBeGreaterThan(0.9);
});

describe.each([
  ["Halo's", onKernels],
  ["TF.js's", onTfjs],
])('on %s kernels', (_, load) => {
  it("the trimmed detector gives the published one's numbers", () => {
    const output = load(trimDetector(readModel(DETECTOR))).run(noise(192), RANGE, DETECTOR_OUTPUTS);
    const byAnchor = [output.slice(0, 2304), output.slice(2304)].map((head) =>
      tf.reshape(tf.depthToSpace(tf.reshape(head, [1, 24, 24, -1]), 2), [1, 2304, -1]),
    );
    const expected = published(DETECTOR).execute(inputOf(noise(192)), 'Identity');
    expect(largestGap(tf.concat(byAnchor, 2), expected)).toBeLessThan(1e-3);
  });

  it('so does the trimmed mesh', () => {
    const expected = published('facemesh').execute(inputOf(noise(192)), MESH_OUTPUTS);
    const actual = load(trimMesh(readModel('facemesh'))).run(noise(192), RANGE, MESH_OUTPUTS);
    expect(largestGap(actual, tf.concat(expected, 1))).toBeLessThan(1e-3);
  });
});

it("Halo's kernels give TF.js's detections in a picture of any shape", () => {
  const files = trimDetector(readModel(DETECTOR));
  const runners = [onKernels(files), onTfjs(files)];
  for (const pixels of [noise(224, 128), noise(96, 288), noise(96, 32)]) {
    const [own, expected] = runners.map((runner) => runner.run(pixels, RANGE, DETECTOR_OUTPUTS));
    expect(largestGap(own, expected)).toBeLessThan(1e-3);
  }
});

it("and TF.js's fingerprint", () => {
  const files = repairFingerprinter(readModel('mobilefacenet'));
  const [own, expected] = [onKernels, onTfjs].map((load) =>
    load(files).run(stripes(3), RANGE, ['fingerprint']),
  );
  expect(largestGap(own, expected)).toBeLessThan(1e-5 * Math.hypot(...expected));
});

it("Halo's kernels free every layer of a run, and the weights when they are disposed of", () => {
  const { memory } = activeKernels();
  const [allocate, free] = [vi.spyOn(memory, 'allocate'), vi.spyOn(memory, 'free')];
  const inUse = () => allocate.mock.calls.length - free.mock.calls.length;
  for (const [files, outputs] of [
    [trimDetector(readModel(DETECTOR)), DETECTOR_OUTPUTS],
    [trimMesh(readModel('facemesh')), MESH_OUTPUTS],
  ]) {
    const runner = onKernels(files);
    const loaded = inUse();
    runner.run(noise(192), RANGE, outputs);
    expect(inUse()).toBe(loaded);
    runner.dispose();
    expect([loaded > 0, inUse()]).toEqual([true, 0]);
  }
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
