/**
 * Turns a graph's nodes into steps. Where Halo's own kernels are loaded, one step may do three
 * nodes' work.
 */
import * as tf from '@tensorflow/tfjs-core';
import { BLOCK, type GraphNode } from '../model-manifest';
import { hasKernels, PATCH_DEPTH, runKernel } from './kernels';
import { activationOf, operationOf, paddingOf, pairOf, type Operation } from './operations';

export interface GraphStep {
  /** The layer that it makes. */
  name: string;
  inputs: string[];
  operation: Operation;
}

/** A convolution, with the sum and the activation that follow it, if they do. */
interface Chain {
  convolution: GraphNode;
  sum?: GraphNode;
  activation?: GraphNode;
}

type Shape = 'pointwise' | 'depthwise' | 'first';

/** Undefined for a node that Halo's kernels can't run. */
function shapeOf(node: GraphNode, weights: tf.NamedTensorMap): Shape | undefined {
  const [side, , depth = NaN, channels = NaN] = weights[node.input?.[1] ?? '']?.shape ?? [];
  if (node.op.includes('Depthwise'))
    return side === 3 && depth % BLOCK.channels === 0 ? 'depthwise' : undefined;
  if (node.op !== '_FusedConv2D' || channels % BLOCK.channels) return undefined;
  if (side === 3 && depth === 3) return 'first';
  return side === 1 && pairOf(node, 'strides')[0] === 1 && depth % BLOCK.depth === 0
    ? 'pointwise'
    : undefined;
}

function chainFrom(convolution: GraphNode, nodes: readonly GraphNode[]): Chain {
  function onlyReaderOf({ name }: GraphNode, ...ops: string[]): GraphNode | undefined {
    const [reader, another] = nodes.filter(({ input }) => input?.includes(name));
    return reader && !another && ops.includes(reader.op) ? reader : undefined;
  }
  const sum =
    activationOf(convolution) === 'linear' ? onlyReaderOf(convolution, 'Add', 'AddV2') : undefined;
  return { convolution, sum, activation: sum && onlyReaderOf(sum, 'Relu', 'Prelu') };
}

/** For each block of output channels: their biases, their weights, then their slopes. */
function pack(
  { convolution, activation }: Chain,
  shape: Shape,
  weights: tf.NamedTensorMap,
): tf.Tensor {
  const [, filter, biases, ownSlopes] = (convolution.input ?? []).map((name) => weights[name]) as [
    unknown,
    tf.Tensor4D,
    tf.Tensor?,
    tf.Tensor?,
  ];
  const channels = filter.shape[shape === 'depthwise' ? 2 : 3];
  const isRelu = activation?.op === 'Relu' || activationOf(convolution) === 'relu';
  const slopes = ownSlopes ?? weights[activation?.input?.[1] ?? ''];
  const rows = [
    biases ?? tf.zeros([channels]),
    filter,
    ...(shape === 'first' ? [tf.zeros([PATCH_DEPTH * channels - filter.size])] : []),
    slopes ?? tf.fill([channels], isRelu ? 0 : 1),
  ].map((part) => tf.reshape(part, [-1]));
  return tf.transpose(
    tf.reshape(tf.concat(rows), [-1, channels / BLOCK.channels, BLOCK.channels]),
    [1, 0, 2],
  );
}

/** The packed weights join `weights`, to be freed with them. */
function ownStep(chain: Chain, shape: Shape, weights: tf.NamedTensorMap): GraphStep {
  const { convolution, sum, activation } = chain;
  const panels = (weights[`${convolution.name}/panels`] = tf.tidy(() =>
    pack(chain, shape, weights),
  ));
  const zeros = (weights[`${convolution.name}/zeros`] = tf.zeros([
    panels.shape[0] * BLOCK.channels,
  ]));
  const [strides, padding] = [pairOf(convolution, 'strides'), paddingOf(convolution)];
  const windowOver = ({ shape }: tf.Tensor4D): tf.backend_util.Conv2DInfo =>
    tf.backend_util.computeConv2DInfo(shape, [3, 3, shape[3], 1], strides, 1, padding);

  const operations: Record<Shape, Operation> = {
    pointwise: ([x, residual]) => runKernel('pointwise', { x, panels, residual }),
    depthwise: ([x]) => runKernel('depthwise', { x, panels, zeros }, windowOver(x)),
    first: ([x]) =>
      tf.tidy(() =>
        runKernel('pointwise', { x: runKernel('patches', { x, zeros }, windowOver(x)), panels }),
      ),
  };
  const [input = ''] = convolution.input ?? [];
  const residual = sum?.input?.filter((name) => name !== convolution.name) ?? [];
  return {
    name: (activation ?? sum ?? convolution).name,
    inputs: [input, ...residual],
    operation: operations[shape],
  };
}

export function stepsOf(nodes: readonly GraphNode[], weights: tf.NamedTensorMap): GraphStep[] {
  const own = new Map<string, GraphStep>();
  const taken = new Set<GraphNode | undefined>();
  for (const node of hasKernels() ? nodes : []) {
    const shape = shapeOf(node, weights);
    if (!shape) continue;
    const longest = chainFrom(node, nodes);
    // Of two convolutions that are added together, only the first takes the sum.
    const chain =
      shape === 'pointwise' && !taken.has(longest.sum) ? longest : { convolution: node };
    const step = ownStep(chain, shape, weights);
    own.set(step.name, step);
    for (const link of [node, chain.sum, chain.activation]) if (link) taken.add(link);
  }
  // A chain runs in its last node's place, when all that it reads is there.
  return nodes.flatMap((node) => {
    const { name, input = [] } = node;
    return (
      own.get(name) ??
      (taken.has(node) ? [] : { name, inputs: input, operation: operationOf(node) })
    );
  });
}
