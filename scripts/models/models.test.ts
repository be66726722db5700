import * as tf from '@tensorflow/tfjs';
import '@tensorflow/tfjs-backend-wasm';
import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import '../../src/lib/face/detector';
import { similarity } from '../../src/lib/face/fingerprint';
import { Fingerprinter } from '../../src/lib/face/fingerprinter';
import { artifactsOf } from '../../src/lib/face/network';
import { Graph } from './graph';
import { toHalfFloat } from './half-floats';
import { repairFingerprinter } from './repair-fingerprinter';
import { readModel } from './sources';
import { trimDetector } from './trim-detector';

const served = (files) => (name) => Uint8Array.from(files[name.split('.')[1]]).buffer;

const stripes = (slope) => ({
  width: 112,
  height: 112,
  data: new Uint8ClampedArray(112 * 112 * 4).map(
    (_, index) => 128 + 120 * Math.sin((((index >> 2) % 112) + (slope * index) / 448) / 5),
  ),
});

function tryOut(files) {
  const model = new Fingerprinter(served(files));
  const likeness = similarity(model.fingerprint(stripes(0)), model.fingerprint(stripes(3)));
  return { tellsPicturesApart: likeness < 0.9, isSound: model.isSound() };
}

beforeAll(() => tf.setBackend('wasm'));

it('the repaired fingerprint model tells pictures apart and passes the start-up check', () => {
  const repaired = repairFingerprinter(readModel('mobilefacenet'));
  expect(tryOut(repaired)).toEqual({ tellsPicturesApart: true, isSound: true });
});

it('the published one does neither', () => {
  const graph = new Graph(readModel('mobilefacenet'));
  const published = graph.save({ fingerprint: graph.named('embeddings') });
  expect(tryOut(published)).toEqual({ tellsPicturesApart: false, isSound: false });
});

it('the trimmed detector gives the same numbers as the published one', () => {
  const source = readModel('facemesh-detection-full');
  const load = (files) => tf.loadGraphModelSync(artifactsOf('detector', served(files)));
  const picture = tf.randomUniform([1, 192, 192, 3], -1, 1, 'float32', 1);

  const expected = load(source).execute(picture, 'Identity');
  const heads = load(trimDetector(source)).execute(picture, ['logits', 'shapes']);
  const byAnchor = heads.map((head) => tf.reshape(tf.depthToSpace(head, 2), [1, 2304, -1]));
  const error = tf.max(tf.abs(tf.sub(tf.concat(byAnchor, 2), expected)));
  expect(error.arraySync()).toBeLessThan(1e-3);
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
