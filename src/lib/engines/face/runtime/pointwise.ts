/** Halo's own 1×1 convolution for the WASM back end. scripts/models/pointwise-kernel.ts writes it. */
import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import { BLOCK, type Downloads, type GraphNode } from '../model-manifest';
import { activationOf, pairOf, type Operation } from './operations';

const KERNEL = 'HaloPointwise';
const FLOAT_BYTES = 4;

/** Call it once WASM is the back end. The kernel works in TF.js's own memory. */
export async function addPointwiseKernel(downloads: Downloads): Promise<void> {
  if (tf.getKernel(KERNEL, 'wasm')) return;
  const wasm = tf.backend() as BackendWasm;
  const { memory } = (wasm.wasm as unknown as { asm: { memory: WebAssembly.Memory } }).asm;
  const fused = downloads('pointwise-fused.wasm');
  const binary = WebAssembly.validate(fused) ? fused : downloads('pointwise.wasm');
  const { instance } = await WebAssembly.instantiate(binary, { tfjs: { memory } });
  const convolve = instance.exports.convolve as (...numbers: number[]) => void;

  const kernelFunc: tf.KernelFunc = ({ inputs }) => {
    const { x, panels } = inputs as { x: tf.Tensor4D; panels: tf.Tensor3D };
    const [, height, width, depth] = x.shape;
    const channels = panels.shape[0] * BLOCK.channels;
    const output = wasm.makeOutput([1, height, width, channels], 'float32');
    const addresses = [x, panels, output].map(({ dataId }) => wasm.getMemoryOffset(dataId));
    convolve(...addresses, height * width, depth * FLOAT_BYTES, channels * FLOAT_BYTES);
    return output;
  };
  tf.registerKernel({ kernelName: KERNEL, backendName: 'wasm', kernelFunc });
}

/** For each block of output channels: their biases, their weights, then their slopes. */
function pack(filter: tf.Tensor, biases: tf.Tensor, slopes: tf.Tensor): tf.Tensor {
  const rows = tf.concat(
    [biases, filter, slopes].map((part) => tf.reshape(part, [-1, biases.size])),
  );
  return tf.transpose(
    tf.reshape(rows, [-1, biases.size / BLOCK.channels, BLOCK.channels]),
    [1, 0, 2],
  );
}

/**
 * Gives `usual` itself for any node that the kernel can't run. Otherwise the packed weights join
 * `weights`, to be freed with them.
 */
export function withPointwise(
  node: GraphNode,
  weights: tf.NamedTensorMap,
  usual: Operation,
): Operation {
  if (node.op !== '_FusedConv2D' || !tf.getKernel(KERNEL, tf.getBackend())) return usual;
  const [, filter, biases, slopes] = (node.input ?? []).map((name) => weights[name]);
  if (!filter || !biases) return usual;
  const [height, width, depth = NaN] = filter.shape;
  const isPointwise = [height, width, ...pairOf(node, 'strides')].every((size) => size === 1);
  if (!isPointwise || depth % BLOCK.depth || biases.size % BLOCK.channels) return usual;

  const slope = activationOf(node) === 'relu' ? 0 : 1;
  const panels = tf.tidy(() => pack(filter, biases, slopes ?? tf.fill(biases.shape, slope)));
  weights[`${node.name}/panels`] = panels;
  return (inputs) => {
    const [x] = inputs;
    return x.size < BLOCK.pixels * depth
      ? usual(inputs)
      : tf.engine().runKernel(KERNEL, { x, panels });
  };
}
