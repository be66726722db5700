/** What the two ways of running a graph share: TF.js's kernels, and Halo's own. */
import type * as tf from '@tensorflow/tfjs-core';
import type { GraphNode } from '../model-manifest';

/** RGBA, row by row. */
export type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>;

/** What black and white become in a network's input. */
export type InputRange = readonly [black: number, white: number];

export interface Runner {
  /** The named outputs, end to end. */
  run(pixels: Pixels, range: InputRange, outputs: readonly string[]): Float32Array;
  dispose(): void;
}

export interface Step<Operation> {
  /** The layer that it makes. */
  name: string;
  inputs: string[];
  operation: Operation;
}

export interface PlannedStep<Operation> extends Step<Operation> {
  /** Layers that no later step reads. Freeing them at once keeps the rest in the CPU's cache. */
  spent: string[];
}

/** The name of a graph's input, and the nodes that compute something, in an order that can run. */
export function nodesOf({ modelTopology }: tf.io.ModelArtifacts): {
  inputName: string;
  nodes: GraphNode[];
} {
  const all = (modelTopology as { node: GraphNode[] }).node;
  return {
    inputName: all.find(({ op }) => op === 'Placeholder')?.name ?? '',
    nodes: all.filter(({ op }) => op !== 'Const' && op !== 'Placeholder'),
  };
}

/** The graph without the nodes that these outputs don't need. */
export function onlyUpTo(
  outputs: readonly string[],
  artifacts: tf.io.ModelArtifacts,
): tf.io.ModelArtifacts {
  const all = (artifacts.modelTopology as { node: GraphNode[] }).node;
  const needed = new Set(outputs);
  for (const { name, input = [] } of all.toReversed()) {
    if (needed.has(name)) for (const source of input) needed.add(source);
  }
  return { ...artifacts, modelTopology: { node: all.filter(({ name }) => needed.has(name)) } };
}

export function planOf<Operation>(steps: readonly Step<Operation>[]): PlannedStep<Operation>[] {
  const lastReaders = new Map(
    steps.flatMap((step) => step.inputs.map((name) => [name, step] as const)),
  );
  return steps.map((step) => ({
    ...step,
    spent: steps.map(({ name }) => name).filter((name) => lastReaders.get(name) === step),
  }));
}
