/** Turns a graph's nodes into calls of Halo's kernels. One call may do three nodes' work. */
import * as tf from '@tensorflow/tfjs-core';
import { BLOCK, DOUBLE_SIZE_OP, type GraphNode } from '../model-manifest';
import { inWholeBlocks, PATCH_DEPTH, type Filter, type Kernels, type Window } from './kernels';
import type { Layer } from './layer-memory';
import { activationOf, paddingOf, pairOf } from './operations';
import type { Step } from './runner';

/** The residual is there only for a step that takes in a sum. */
export type KernelOperation = (inputs: [input: Layer, residual: Layer]) => Layer;

interface Context {
  kernels: Kernels;
  weights: tf.NamedTensorMap;
  /** Copies values into WASM's memory for as long as the graph is loaded. */
  keep: (values: Float32Array) => Layer;
}

/** A node, and those after it whose work its kernel takes in. */
interface Chain {
  first: GraphNode;
  sum?: GraphNode;
  activation?: GraphNode;
  padding?: GraphNode;
}

const inputOf = (node: GraphNode | undefined, index: number): string => node?.input?.[index] ?? '';

const isDepthwise = ({ op }: GraphNode): boolean => op.includes('Depthwise');

function chainFrom(first: GraphNode, nodes: readonly GraphNode[]): Chain {
  function onlyReaderOf({ name }: GraphNode, ...ops: string[]): GraphNode | undefined {
    const [reader, another] = nodes.filter(({ input }) => input?.includes(name));
    return reader && !another && ops.includes(reader.op) ? reader : undefined;
  }
  const sum = onlyReaderOf(first, 'Add', 'AddV2');
  if (first.op === 'MaxPool') return { first, padding: onlyReaderOf(first, 'Pad') };
  if (first.op === DOUBLE_SIZE_OP) return { first, sum };
  if (first.op !== '_FusedConv2D' || activationOf(first) !== 'linear') return { first };
  return { first, sum, activation: sum && onlyReaderOf(sum, 'Relu', 'Prelu') };
}

/** For each block of output channels: their biases, their weights, then their slopes. */
function pack({ first, activation }: Chain, { weights, keep }: Context, zeroRows = 0): Filter {
  const filter = weights[inputOf(first, 1)] as tf.Tensor4D;
  const channels = filter.shape[isDepthwise(first) ? 2 : 3];
  const isRelu = activation?.op === 'Relu' || activationOf(first) === 'relu';
  const panels = tf.tidy(() => {
    const rows = [
      weights[inputOf(first, 2)] ?? tf.zeros([channels]),
      filter,
      ...(zeroRows ? [tf.zeros([zeroRows * channels])] : []),
      weights[inputOf(first, 3)] ??
        weights[inputOf(activation, 1)] ??
        tf.fill([channels], isRelu ? 0 : 1),
    ].map((part) => tf.reshape(part, [-1, channels]));
    const depth = inWholeBlocks(channels);
    const filled = tf.pad(tf.concat(rows), [
      [0, 0],
      [0, depth - channels],
    ]);
    return tf.transpose(
      tf.reshape(filled, [-1, depth / BLOCK.channels, BLOCK.channels]),
      [1, 0, 2],
    );
  });
  const values = panels.dataSync<'float32'>();
  panels.dispose();
  return { panels: keep(values), channels };
}

function convolutionOf(chain: Chain, context: Context): KernelOperation {
  const { kernels, weights, keep } = context;
  const { first } = chain;
  const [side, , depth] = (weights[inputOf(first, 1)] as tf.Tensor4D).shape;
  const padding = paddingOf(first);

  if (side === 1) {
    const filter = pack(chain, context);
    return ([input, residual]) => kernels.pointwise(input, filter, residual);
  }
  // In Halo's graphs, a window without padding is as large as its layer.
  if (padding === 'valid') {
    const filter = pack(chain, context);
    return isDepthwise(first)
      ? ([input]) => kernels.globalDepthwise(input, filter)
      : ([input]) => kernels.global(input, filter);
  }
  const window: Window = {
    stride: pairOf(first, 'strides')[0],
    padding: padding === 'same' ? padding : { height: padding[1], width: padding[2] },
    zeros: keep(new Float32Array(inWholeBlocks(depth))),
  };
  if (isDepthwise(first)) {
    const filter = pack(chain, context);
    return ([input]) => kernels.depthwise(input, filter, window);
  }
  const filter = pack(chain, context, PATCH_DEPTH - side * side * depth);
  return ([input]) => kernels.convolvePicture(input, filter, window);
}

function operationOf(chain: Chain, context: Context): KernelOperation {
  const { kernels, weights } = context;
  const { op, name } = chain.first;
  if (op.includes('Conv2')) return convolutionOf(chain, context);
  if (op === DOUBLE_SIZE_OP) return ([input, residual]) => kernels.doubleSize(input, residual);
  if (op === 'Sigmoid') return ([input]) => kernels.sigmoid(input);
  if (op === 'MaxPool') {
    const addedChannels = weights[inputOf(chain.padding, 1)]?.dataSync().at(-1) ?? 0;
    return ([input]) => kernels.maxPool(input, addedChannels);
  }
  throw new Error(`Halo's kernels can't run ${name}, which is a ${op}`);
}

export function stepsOf(nodes: readonly GraphNode[], context: Context): Step<KernelOperation>[] {
  const taken = new Set<GraphNode | undefined>();
  const steps = new Map<GraphNode, Step<KernelOperation>>();
  for (const first of nodes) {
    if (taken.has(first)) continue;
    const longest = chainFrom(first, nodes);
    // Of two layers that are added together, only the first takes the sum.
    const chain = longest.sum && taken.has(longest.sum) ? { first } : longest;
    const { sum, activation, padding } = chain;
    const last = padding ?? activation ?? sum ?? first;
    const residual = sum?.input?.filter((name) => name !== first.name) ?? [];
    taken.add(sum).add(activation).add(padding);
    steps.set(last, {
      name: last.name,
      inputs: [inputOf(first, 0), ...residual],
      operation: operationOf(chain, context),
    });
  }
  // A chain runs in its last node's place, when all that it reads is there.
  return nodes.flatMap((node) => steps.get(node) ?? []);
}
