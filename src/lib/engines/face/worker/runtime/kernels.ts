/** Loads and calls Halo's own WASM kernels. scripts/models/kernels/ writes them. */
import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import { BLOCK, type Downloads } from '../model-manifest';
import { FLOAT_BYTES, LayerMemory, type Layer } from './layer-memory';
import type { InputRange, Pixels } from './runner';

/** A 3×3 window of an RGB picture, and a zero to fill its last block. */
export const PATCH_DEPTH = 28;
const WINDOW_SIDE = 3;

type Exports = Record<
  | 'fromPixels'
  | 'pointwise'
  | 'depthwise1'
  | 'depthwise2'
  | 'globalDepthwise'
  | 'patches'
  | 'maxPool'
  | 'doubleSize',
  (...numbers: number[]) => void
>;

/** A convolution's weights, packed for the kernels. */
export interface Filter {
  panels: Layer;
  channels: number;
}

/** How a 3×3 window slides over a layer. */
export interface Window {
  stride: number;
  /** The zeros before and after the layer, or TensorFlow's name for what keeps its size. */
  padding: 'same' | Record<'height' | 'width', readonly [before: number, after: number]>;
  /** A pixel's worth, which stands in for whatever lies outside the layer. */
  zeros: Layer;
}

export const inWholeBlocks = (channels: number): number =>
  Math.ceil(channels / BLOCK.channels) * BLOCK.channels;

const pixelBytesOf = ({ depth }: Layer): number => depth * FLOAT_BYTES;

/** The number of windows along one side of a layer, and the zeros before the first. */
function windowsAlong(
  side: 'height' | 'width',
  layer: Layer,
  { stride, padding }: Window,
): { count: number; before: number } {
  if (padding === 'same') {
    const count = Math.ceil(layer[side] / stride);
    return { count, before: Math.floor(((count - 1) * stride + WINDOW_SIDE - layer[side]) / 2) };
  }
  const [before, after] = padding[side];
  return { count: Math.floor((before + layer[side] + after - WINDOW_SIDE) / stride) + 1, before };
}

/** Each method gives a new layer, which the caller must free. */
export class Kernels {
  readonly #exports: Exports;

  constructor(
    readonly memory: LayerMemory,
    exports: Exports,
  ) {
    this.#exports = exports;
  }

  fromPixels({ data, width, height }: Pixels, [black, white]: InputRange): Layer {
    const bytes = this.memory.store(data);
    const output = this.memory.allocate({ height, width, channels: 3, depth: 3 });
    this.#exports.fromPixels(
      bytes.address,
      output.address,
      data.length,
      black,
      (white - black) / 255,
    );
    this.memory.free(bytes);
    return output;
  }

  pointwise(input: Layer, { panels, channels }: Filter, residual?: Layer): Layer {
    const output = this.#allocate(input.height, input.width, channels);
    this.#exports.pointwise(
      input.address,
      panels.address,
      residual?.address ?? 0,
      output.address,
      input.height * input.width,
      pixelBytesOf(input),
      pixelBytesOf(output),
    );
    return output;
  }

  depthwise(input: Layer, { panels }: Filter, window: Window): Layer {
    return this.#slide(window.stride === 1 ? 'depthwise1' : 'depthwise2', input, window, panels);
  }

  /** A 3×3 convolution of an RGB picture. */
  convolvePicture(input: Layer, filter: Filter, window: Window): Layer {
    const patches = this.#slide('patches', input, window);
    const output = this.pointwise(patches, filter);
    this.memory.free(patches);
    return output;
  }

  /** A convolution whose window is the whole layer: a 1×1 one, of all its pixels end to end. */
  global(input: Layer, filter: Filter): Layer {
    const depth = input.height * input.width * input.depth;
    return this.pointwise(
      { height: 1, width: 1, channels: depth, depth, address: input.address },
      filter,
    );
  }

  globalDepthwise(input: Layer, { panels, channels }: Filter): Layer {
    const output = this.#allocate(1, 1, channels);
    this.#exports.globalDepthwise(
      input.address,
      panels.address,
      output.address,
      input.height * input.width,
      pixelBytesOf(input),
    );
    return output;
  }

  /** Halves an even height and width, and appends channels of zeros. */
  maxPool(input: Layer, addedChannels: number): Layer {
    const output = this.#allocate(
      input.height / 2,
      input.width / 2,
      input.channels + addedChannels,
    );
    this.#exports.maxPool(
      input.address,
      output.address,
      pixelBytesOf(input),
      input.width,
      pixelBytesOf(output),
      output.height,
      output.width,
    );
    return output;
  }

  doubleSize(input: Layer, residual: Layer): Layer {
    const output = this.memory.allocate(residual);
    this.#exports.doubleSize(
      input.address,
      residual.address,
      output.address,
      pixelBytesOf(input),
      input.width,
      pixelBytesOf(output),
      output.height,
      output.width,
    );
    return output;
  }

  /** In JavaScript, since it is only ever taken of one number. */
  sigmoid(input: Layer): Layer {
    const output = this.memory.allocate(input);
    this.memory
      .floatsOf(output)
      .set(this.memory.floatsOf(input).map((logit) => 1 / (1 + Math.exp(-logit))));
    return output;
  }

  #allocate(height: number, width: number, channels: number): Layer {
    return this.memory.allocate({ height, width, channels, depth: inWholeBlocks(channels) });
  }

  #slide(
    kernel: 'depthwise1' | 'depthwise2' | 'patches',
    input: Layer,
    window: Window,
    panels?: Layer,
  ): Layer {
    const down = windowsAlong('height', input, window);
    const across = windowsAlong('width', input, window);
    const { channels, depth } =
      kernel === 'patches' ? { channels: PATCH_DEPTH, depth: PATCH_DEPTH } : input;
    const output = this.memory.allocate({
      height: down.count,
      width: across.count,
      channels,
      depth,
    });
    this.#exports[kernel](
      input.address,
      panels?.address ?? 0,
      window.zeros.address,
      output.address,
      pixelBytesOf(input),
      input.height,
      input.width,
      output.height,
      output.width,
      window.stride,
      down.before,
      across.before,
    );
    return output;
  }
}

let kernels: Kernels | undefined;

/** Undefined on WebGL, and where they haven't loaded. */
export const activeKernels = (): Kernels | undefined =>
  tf.getBackend() === 'wasm' ? kernels : undefined;

/** Call it once WASM is the back end. The kernels work in TF.js's own memory. */
export async function addKernels(downloads: Downloads): Promise<void> {
  if (kernels) return;
  const memory = new LayerMemory(tf.backend() as BackendWasm);
  const fused = downloads('kernels-fused.wasm');
  const binary = WebAssembly.validate(fused) ? fused : downloads('kernels.wasm');
  const { instance } = await WebAssembly.instantiate(binary, {
    tfjs: { memory: memory.wasmMemory },
  });
  kernels = new Kernels(memory, instance.exports as Exports);
}

/** Networks that are loaded after this run on TF.js's kernels. */
export function removeKernels(): void {
  kernels = undefined;
}
