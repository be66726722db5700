import * as tf from '@tensorflow/tfjs-core';
import type { InputRange, Pixels } from './runner';

/** One for each size in use. Fresh memory for every input costs a twentieth of a read. */
const buffers = new Map<number, Float32Array>();

/**
 * One pass in JavaScript, where TF.js would take an upload and three operations. Use it before
 * making the next.
 */
export function toTensor({ data, width, height }: Pixels, [black, white]: InputRange): tf.Tensor3D {
  const step = (white - black) / 255;
  const length = width * height * 3;
  const values = buffers.get(length) ?? new Float32Array(length);
  buffers.set(length, values);
  for (let from = 0, to = 0; to < values.length; from += 4, to += 3) {
    values[to] = black + (data[from] ?? NaN) * step;
    values[to + 1] = black + (data[from + 1] ?? NaN) * step;
    values[to + 2] = black + (data[from + 2] ?? NaN) * step;
  }
  return tf.tensor3d(values, [height, width, 3]);
}
