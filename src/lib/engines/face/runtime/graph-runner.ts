/**
 * Runs a graph's nodes in their listed order. TF.js's `GraphModel` gives the same numbers, but
 * reads every node's settings again on every run, which is a sixth of the time on networks this
 * small.
 */
import * as tf from '@tensorflow/tfjs-core';
import type { GraphNode } from '../model-manifest';
import type { Inputs } from './operations';
import { stepsOf, type GraphStep } from './steps';

interface PlannedStep extends GraphStep {
  /** Layers that no later step reads. Freeing them at once keeps the rest in the CPU's cache. */
  spent: string[];
}

export class GraphRunner {
  readonly #weights: tf.NamedTensorMap;
  readonly #steps: PlannedStep[];
  readonly #inputName: string;

  constructor({ modelTopology, weightData = [], weightSpecs = [] }: tf.io.ModelArtifacts) {
    const nodes = (modelTopology as { node: GraphNode[] }).node;
    const layers = nodes.filter(({ op }) => op !== 'Const' && op !== 'Placeholder');
    this.#weights = tf.io.decodeWeights(weightData, weightSpecs);
    this.#inputName = nodes.find(({ op }) => op === 'Placeholder')?.name ?? '';
    const steps = stepsOf(layers, this.#weights);
    const lastReaders = new Map(
      steps.flatMap((step) => step.inputs.map((name) => [name, step] as const)),
    );
    this.#steps = steps.map((step) => ({
      ...step,
      spent: steps.map(({ name }) => name).filter((name) => lastReaders.get(name) === step),
    }));
  }

  /** Call it inside `tf.tidy`, which frees what is left. */
  run(input: tf.Tensor, outputs: readonly string[]): tf.Tensor[] {
    const layers = new Map([[this.#inputName, input]]);
    const valueOf = (name: string): tf.Tensor =>
      (layers.get(name) ?? this.#weights[name]) as tf.Tensor;
    for (const { name, inputs, operation, spent } of this.#steps) {
      layers.set(name, operation(inputs.map(valueOf) as Inputs));
      for (const layer of spent) valueOf(layer).dispose();
    }
    return outputs.map(valueOf);
  }

  dispose(): void {
    tf.dispose(this.#weights);
  }
}
