/** What each kind of node in Halo's graphs does, with its settings read once. */
import * as tf from '@tensorflow/tfjs-core';
import { DOUBLE_SIZE_OP, type GraphNode } from '../model-manifest';

/** No node has more inputs, and each operation reads only those that its node has. */
export type Inputs = [tf.Tensor4D, tf.Tensor4D, tf.Tensor, tf.Tensor];
export type Operation = (inputs: Inputs) => tf.Tensor;

const numbersOf = ({ attr }: GraphNode, name: string): number[] =>
  attr?.[name]?.list?.i?.map(Number) ?? [];

/** Settings list batch, height, width and channels. Only the middle two ever differ from 1. */
export const pairOf = (node: GraphNode, name: string): [number, number] =>
  numbersOf(node, name).slice(1, 3) as [number, number];

const inPairs = (values: readonly number[]): [number, number][] =>
  [0, 2, 4, 6].map((at) => values.slice(at, at + 2) as [number, number]);

export function paddingOf(node: GraphNode): 'same' | 'valid' | tf.backend_util.ExplicitPadding {
  const padding = atob(node.attr?.padding?.s ?? '').toLowerCase() as 'same' | 'valid' | 'explicit';
  return padding === 'explicit'
    ? (inPairs(numbersOf(node, 'explicit_paddings')) as tf.backend_util.ExplicitPadding)
    : padding;
}

export function activationOf({ attr }: GraphNode): string {
  const [, activation] = attr?.fused_ops?.list?.s ?? [];
  return activation ? atob(activation).toLowerCase() : 'linear';
}

/**
 * Straight to the kernel: TF.js's own functions check shapes and prepare gradients on every call.
 */
const convolution =
  (kernel: string) =>
  (node: GraphNode): Operation => {
    const attrs = {
      strides: pairOf(node, 'strides'),
      pad: paddingOf(node),
      activation: activationOf(node),
      dataFormat: 'NHWC',
      dilations: 1,
    };
    return ([x, filter, bias, preluActivationWeights]) =>
      tf.engine().runKernel(kernel, { x, filter, bias, preluActivationWeights }, attrs);
  };

const add: Operation = ([a, b]) => tf.engine().runKernel(tf.Add, { a, b });

const OPERATIONS: Record<string, (node: GraphNode) => Operation> = {
  _FusedConv2D: convolution(tf.FusedConv2D),
  FusedDepthwiseConv2dNative: convolution(tf.FusedDepthwiseConv2D),
  DepthwiseConv2dNative: convolution(tf.DepthwiseConv2dNative),
  Add: () => add,
  AddV2: () => add,
  Relu:
    () =>
    ([x]) =>
      tf.relu(x),
  Prelu:
    () =>
    ([x, slopes]) =>
      tf.prelu(x, slopes),
  Sigmoid:
    () =>
    ([x]) =>
      tf.sigmoid(x),
  Identity:
    () =>
    ([x]) =>
      tf.clone(x),
  Reshape:
    () =>
    ([x, shape]) =>
      tf.reshape(x, [...shape.dataSync()]),
  Pad:
    () =>
    ([x, paddings]) =>
      tf.pad(x, inPairs([...paddings.dataSync()])),
  MaxPool:
    (node) =>
    ([x]) =>
      tf.maxPool(x, pairOf(node, 'ksize'), pairOf(node, 'strides'), paddingOf(node)),
  [DOUBLE_SIZE_OP]:
    () =>
    ([x]) =>
      tf.image.resizeBilinear(x, [x.shape[1] * 2, x.shape[2] * 2], false, true),
};

export function operationOf(node: GraphNode): Operation {
  const prepare = OPERATIONS[node.op];
  if (!prepare) throw new Error(`Halo can't run ${node.name}, which is a ${node.op}`);
  return prepare(node);
}
