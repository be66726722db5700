/** Running a graph model on pixels. */
import * as tf from '@tensorflow/tfjs-core';
import type { Downloads, ModelName } from '../model-manifest';
import { GraphRunner } from './graph-runner';

/** RGBA, row by row. */
export type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>;

/** What black and white become in a network's input. */
export type InputRange = readonly [black: number, white: number];

export function artifactsOf(name: ModelName, downloads: Downloads): tf.io.ModelArtifacts {
  const json = JSON.parse(new TextDecoder().decode(downloads(`${name}.json`))) as tf.io.ModelJSON;
  const weightSpecs = tf.io.getWeightSpecs(json.weightsManifest);
  return tf.io.getModelArtifactsForJSONSync(json, weightSpecs, downloads(`${name}.bin`));
}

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

export class Network {
  readonly #graph: GraphRunner;
  readonly #range: InputRange;
  readonly #outputs: string[];

  constructor(name: ModelName, downloads: Downloads, range: InputRange, outputs: string[]) {
    this.#graph = new GraphRunner(artifactsOf(name, downloads));
    this.#range = range;
    this.#outputs = outputs;
  }

  /**
   * The outputs, end to end, so that a GPU is read only once. It blocks: a worker has nothing else
   * to do, and TF.js's asynchronous read adds the delay of a polling timer.
   */
  run(pixels: Pixels): Float32Array {
    const joined = tf.tidy(() => {
      const input = tf.expandDims(toTensor(pixels, this.#range));
      const outputs = this.#graph.run(input, this.#outputs);
      return tf.concat(outputs.map((output) => tf.reshape(output, [-1])));
    });
    // Not inside `tidy`, which would search the result for tensors, number by number.
    const values = joined.dataSync<'float32'>();
    joined.dispose();
    return values;
  }

  dispose(): void {
    this.#graph.dispose();
  }
}
