/**
 * Runs a graph's nodes on TF.js's kernels. Its `GraphModel` gives the same numbers, but reads every
 * node's settings again on every run, which is a sixth of the time on networks this small.
 */
import * as tf from '@tensorflow/tfjs-core';
import { operationOf, type Inputs, type Operation } from './operations';
import {
  nodesOf,
  planOf,
  type InputRange,
  type Pixels,
  type PlannedStep,
  type Runner,
} from './runner';
import { toTensor } from './to-tensor';

export class TfjsRunner implements Runner {
  readonly #weights: tf.NamedTensorMap;
  readonly #steps: PlannedStep<Operation>[];
  readonly #inputName: string;

  constructor(artifacts: tf.io.ModelArtifacts) {
    const { inputName, nodes } = nodesOf(artifacts);
    this.#weights = tf.io.decodeWeights(artifacts.weightData ?? [], artifacts.weightSpecs ?? []);
    this.#inputName = inputName;
    this.#steps = planOf(
      nodes.map((node) => ({
        name: node.name,
        inputs: node.input ?? [],
        operation: operationOf(node),
      })),
    );
  }

  /**
   * A GPU is read only once, and that blocks: a worker has nothing else to do, and TF.js's
   * asynchronous read adds the delay of a polling timer.
   */
  run(pixels: Pixels, range: InputRange, outputs: readonly string[]): Float32Array {
    const joined = tf.tidy(() => {
      const layers = new Map([[this.#inputName, tf.expandDims(toTensor(pixels, range))]]);
      const valueOf = (name: string): tf.Tensor =>
        (layers.get(name) ?? this.#weights[name]) as tf.Tensor;
      for (const { name, inputs, operation, spent } of this.#steps) {
        layers.set(name, operation(inputs.map(valueOf) as Inputs));
        for (const layer of spent) valueOf(layer).dispose();
      }
      return tf.concat(outputs.map((output) => tf.reshape(valueOf(output), [-1])));
    });
    // Not inside `tidy`, which would search the result for tensors, number by number.
    const values = joined.dataSync<'float32'>();
    joined.dispose();
    return values;
  }

  dispose(): void {
    tf.dispose(this.#weights);
  }
}
