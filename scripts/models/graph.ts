/** A TF.js graph model, opened for editing. */
import type { io } from '@tensorflow/tfjs-core';
import type { GraphNode } from '../../src/lib/engines/face/worker/model-manifest';
import { toHalfFloat } from './half-floats';

export type { GraphNode };

interface ModelJson {
  modelTopology: { node: GraphNode[]; versions: object };
  weightsManifest: [{ weights: io.WeightsManifestEntry[] }];
}

interface Weight {
  spec: io.WeightsManifestEntry;
  bytes: Uint8Array;
}

export interface ModelFiles {
  json: Uint8Array;
  bin: Uint8Array;
}

const byteLengthOf = ({ shape, quantization }: io.WeightsManifestEntry): number =>
  shape.reduce((size, side) => size * side, quantization ? 2 : 4);

/** TF.js widens such weights again as it loads them, so only the download changes. */
function inSixteenBits({ spec, bytes }: Weight): Weight {
  if (spec.dtype !== 'float32' || spec.quantization) return { spec, bytes };
  const halves = Uint16Array.from(new Float32Array(bytes.buffer), toHalfFloat);
  return {
    spec: { ...spec, quantization: { dtype: 'float16' } },
    bytes: new Uint8Array(halves.buffer),
  };
}

export class Graph {
  readonly #nodes: Map<string, GraphNode>;
  readonly #weights = new Map<string, Weight>();

  constructor({ json, bin }: ModelFiles) {
    const model = JSON.parse(new TextDecoder().decode(json)) as ModelJson;
    this.#nodes = new Map(model.modelTopology.node.map((node) => [node.name, node]));
    let offset = 0;
    for (const spec of model.weightsManifest[0].weights) {
      const end = offset + byteLengthOf(spec);
      this.#weights.set(spec.name, { spec, bytes: Uint8Array.from(bin.subarray(offset, end)) });
      offset = end;
    }
  }

  withOp(...ops: string[]): GraphNode[] {
    return [...this.#nodes.values()].filter((node) => ops.includes(node.op));
  }

  named(name: string): GraphNode {
    const node = this.#nodes.get(name);
    if (!node) throw new Error(`The graph has no node named ${name}.`);
    return node;
  }

  inputOf(node: GraphNode, index: number): GraphNode {
    return this.named(node.input?.[index] ?? `input ${index} of ${node.name}`);
  }

  readersOf({ name }: GraphNode): GraphNode[] {
    return [...this.#nodes.values()].filter((node) => node.input?.includes(name));
  }

  onlyReaderOf(node: GraphNode): GraphNode {
    const [reader, ...others] = this.readersOf(node);
    if (!reader || others.length > 0) throw new Error(`${node.name} must have one reader.`);
    return reader;
  }

  /** Makes everything that read `from` read `to`. */
  redirect(from: GraphNode, to: GraphNode): void {
    for (const reader of this.readersOf(from)) {
      reader.input = reader.input?.map((name) => (name === from.name ? to.name : name));
    }
  }

  shapeOf(constant: GraphNode): number[] {
    return this.#weights.get(constant.name)?.spec.shape ?? [];
  }

  /** A constant's values. Edits to the array are edits to the graph. */
  valuesOf(constant: GraphNode): Float32Array | Int32Array {
    const weight = this.#weights.get(constant.name);
    if (!weight || weight.spec.quantization) throw new Error(`Can't read ${constant.name}.`);
    const { buffer } = weight.bytes;
    return weight.spec.dtype === 'int32' ? new Int32Array(buffer) : new Float32Array(buffer);
  }

  /** Writes these outputs, under these names, and only what they need, in an order that can run. */
  save(outputs: Record<string, GraphNode>): ModelFiles {
    const needed = new Set<GraphNode>();
    const need = (node: GraphNode): void => {
      if (needed.has(node)) return;
      node.input?.forEach((name) => need(this.named(name)));
      needed.add(node);
    };
    for (const [name, source] of Object.entries(outputs)) {
      need({ name, op: 'Identity', input: [source.name] });
    }
    const weights = [...needed]
      .flatMap(({ name }) => this.#weights.get(name) ?? [])
      .map(inSixteenBits);
    const model: ModelJson = {
      modelTopology: { node: [...needed], versions: {} },
      weightsManifest: [{ weights: weights.map(({ spec }) => spec) }],
    };
    return {
      json: Buffer.from(JSON.stringify(model)),
      bin: Buffer.concat(weights.map(({ bytes }) => bytes)),
    };
  }
}
