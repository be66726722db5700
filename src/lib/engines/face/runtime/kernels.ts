/** Loads and calls Halo's own WASM convolutions. scripts/models/kernels/ writes them. */
import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import { BLOCK, type Downloads } from '../model-manifest';

const KERNELS = { pointwise: 'HaloPointwise', depthwise: 'HaloDepthwise', patches: 'HaloPatches' };
const FLOAT_BYTES = 4;
/** A 3×3 window of an RGB picture, and a zero to fill its last block. */
export const PATCH_DEPTH = 28;

type Kernel = keyof typeof KERNELS;
type Layers = Record<'x' | 'panels', tf.Tensor4D> &
  Partial<Record<'residual' | 'zeros', tf.Tensor>>;
type Window = Pick<
  tf.backend_util.Conv2DInfo,
  'outHeight' | 'outWidth' | 'strideWidth' | 'padInfo'
>;

export const hasKernels = (): boolean => !!tf.getKernel(KERNELS.patches, tf.getBackend());

export const runKernel = (
  kernel: Kernel,
  layers: Partial<Record<keyof Layers, tf.Tensor>>,
  window?: Window,
): tf.Tensor4D =>
  tf.engine().runKernel(KERNELS[kernel], layers, window as tf.NamedAttrMap | undefined);

/** Call it once WASM is the back end. The kernels work in TF.js's own memory. */
export async function addKernels(downloads: Downloads): Promise<void> {
  if (hasKernels()) return;
  const wasm = tf.backend() as BackendWasm;
  const { memory } = (wasm.wasm as unknown as { asm: { memory: WebAssembly.Memory } }).asm;
  const fused = downloads('kernels-fused.wasm');
  const binary = WebAssembly.validate(fused) ? fused : downloads('kernels.wasm');
  const { instance } = await WebAssembly.instantiate(binary, { tfjs: { memory } });
  const exports = instance.exports as Record<
    'pointwise' | `depthwise${1 | 2}` | 'patches',
    (...numbers: number[]) => void
  >;

  const addressOf = (layer?: tf.TensorInfo): number =>
    layer ? wasm.getMemoryOffset(layer.dataId) : 0;

  function pointwise({ x, panels, residual }: Layers): tf.TensorInfo {
    const [, height, width, depth] = x.shape;
    const channels = panels.shape[0] * BLOCK.channels;
    const output = wasm.makeOutput([1, height, width, channels], 'float32');
    exports.pointwise(
      ...[x, panels, residual, output].map(addressOf),
      height * width,
      depth * FLOAT_BYTES,
      channels * FLOAT_BYTES,
    );
    return output;
  }

  const sliding =
    (kernel: 'depthwise' | 'patches') =>
    ({ x, panels, zeros }: Layers, window: Window): tf.TensorInfo => {
      const [, height, width, depth] = x.shape;
      const { outHeight, outWidth, strideWidth, padInfo } = window;
      const output = wasm.makeOutput(
        [1, outHeight, outWidth, kernel === 'patches' ? PATCH_DEPTH : depth],
        'float32',
      );
      const name = kernel === 'patches' ? kernel : strideWidth === 1 ? 'depthwise1' : 'depthwise2';
      exports[name](
        ...[x, panels, zeros, output].map(addressOf),
        ...[depth * FLOAT_BYTES, height, width, outHeight, outWidth],
        ...[strideWidth, padInfo.top, padInfo.left],
      );
      return output;
    };

  const register = (kernel: Kernel, run: (layers: Layers, window: Window) => tf.TensorInfo): void =>
    tf.registerKernel({
      kernelName: KERNELS[kernel],
      backendName: 'wasm',
      kernelFunc: ({ inputs, attrs }) => run(inputs as Layers, attrs as unknown as Window),
    });
  register('pointwise', pointwise);
  register('depthwise', sliding('depthwise'));
  register('patches', sliding('patches'));
}

/** Networks that are loaded after this run on TF.js's kernels alone. */
export function removeKernels(): void {
  if (hasKernels()) for (const name of Object.values(KERNELS)) tf.unregisterKernel(name, 'wasm');
}
