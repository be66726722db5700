/**
 * Layers as plain blocks of TF.js's WASM memory. A tensor for each of a read's hundred layers would
 * cost a tenth of the read in bookkeeping and garbage.
 */
import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';

export const FLOAT_BYTES = 4;
/** Kernels read and write whole vectors, so the last may reach past a layer's end. */
const SPARE_BYTES = 16;

export interface LayerShape {
  height: number;
  width: number;
  channels: number;
  /** The floats that a pixel takes up: its channels, and the zeros that fill their last block. */
  depth: number;
}

export interface Layer extends LayerShape {
  address: number;
}

/** The part of Emscripten's module that holds the memory. */
interface Heap {
  HEAPU8: Uint8Array;
  HEAPF32: Float32Array;
  asm: { memory: WebAssembly.Memory };
  _malloc(bytes: number): number;
  _free(address: number): void;
}

export class LayerMemory {
  readonly #heap: Heap;

  constructor(backend: BackendWasm) {
    this.#heap = backend.wasm as unknown as Heap;
  }

  get wasmMemory(): WebAssembly.Memory {
    return this.#heap.asm.memory;
  }

  allocate({ height, width, channels, depth }: LayerShape): Layer {
    const address = this.#heap._malloc(height * width * depth * FLOAT_BYTES + SPARE_BYTES);
    if (!address) throw new Error('WebAssembly has run out of memory');
    return { height, width, channels, depth, address };
  }

  /** Copies bytes in, as a layer of one pixel. */
  store({ buffer, byteOffset, byteLength }: ArrayBufferView): Layer {
    const depth = byteLength / FLOAT_BYTES;
    const layer = this.allocate({ height: 1, width: 1, channels: depth, depth });
    this.#heap.HEAPU8.set(new Uint8Array(buffer, byteOffset, byteLength), layer.address);
    return layer;
  }

  /** A layer's floats in place. The next allocation may move the memory from under them. */
  floatsOf({ address, height, width, depth }: Layer): Float32Array {
    const start = address / FLOAT_BYTES;
    return this.#heap.HEAPF32.subarray(start, start + height * width * depth);
  }

  /** A copy of the layers' channels, end to end. */
  read(layers: readonly Layer[]): Float32Array {
    const length = layers.reduce(
      (sum, { height, width, channels }) => sum + height * width * channels,
      0,
    );
    const values = new Float32Array(length);
    let to = 0;
    for (const layer of layers) {
      const floats = this.floatsOf(layer);
      // A layer without filling goes in one piece.
      const piece = layer.channels === layer.depth ? floats.length : layer.channels;
      for (let from = 0; from < floats.length; from += Math.max(piece, layer.depth), to += piece) {
        values.set(floats.subarray(from, from + piece), to);
      }
    }
    return values;
  }

  free({ address }: Layer): void {
    this.#heap._free(address);
  }
}
