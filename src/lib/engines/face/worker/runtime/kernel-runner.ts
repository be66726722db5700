/** Runs a graph on Halo's own WASM kernels. */
import * as tf from '@tensorflow/tfjs-core';
import type { GraphNode } from '../model-manifest';
import { stepsOf, type KernelOperation } from './kernel-steps';
import type { Kernels } from './kernels';
import type { Layer } from './layer-memory';
import {
  nodesOf,
  planOf,
  type InputRange,
  type Pixels,
  type PlannedStep,
  type Runner,
} from './runner';

/** These only rename an output, and leave its numbers as they are. */
const isRenaming = ({ op }: GraphNode): boolean => op === 'Identity' || op === 'Reshape';

export class KernelRunner implements Runner {
  readonly #kernels: Kernels;
  readonly #constants: Layer[] = [];
  readonly #steps: PlannedStep<KernelOperation>[];
  readonly #inputName: string;
  /** The earlier name of each renamed layer. */
  readonly #renamed: Map<string, string | undefined>;

  constructor(artifacts: tf.io.ModelArtifacts, kernels: Kernels) {
    const { inputName, nodes } = nodesOf(artifacts);
    this.#kernels = kernels;
    this.#inputName = inputName;
    this.#renamed = new Map(nodes.filter(isRenaming).map(({ name, input }) => [name, input?.[0]]));

    const weights = tf.io.decodeWeights(artifacts.weightData ?? [], artifacts.weightSpecs ?? []);
    const keep = (values: Float32Array): Layer => {
      const constant = kernels.memory.store(values);
      this.#constants.push(constant);
      return constant;
    };
    try {
      this.#steps = planOf(
        stepsOf(
          nodes.filter((node) => !isRenaming(node)),
          { kernels, weights, keep },
        ),
      );
    } finally {
      tf.dispose(weights);
    }
  }

  run(pixels: Pixels, range: InputRange, outputs: readonly string[]): Float32Array {
    const { memory } = this.#kernels;
    const layers = new Map([[this.#inputName, this.#kernels.fromPixels(pixels, range)]]);
    const layerOf = (name: string): Layer => layers.get(name) as Layer;
    try {
      for (const { name, inputs, operation, spent } of this.#steps) {
        layers.set(name, operation(inputs.map(layerOf) as [Layer, Layer]));
        for (const spentName of spent) {
          memory.free(layerOf(spentName));
          layers.delete(spentName);
        }
      }
      return memory.read(outputs.map((name) => layerOf(this.#firstNameOf(name))));
    } finally {
      for (const layer of layers.values()) memory.free(layer);
    }
  }

  dispose(): void {
    for (const constant of this.#constants.splice(0)) this.#kernels.memory.free(constant);
  }

  #firstNameOf(name: string): string {
    const earlier = this.#renamed.get(name);
    return earlier ? this.#firstNameOf(earlier) : name;
  }
}
