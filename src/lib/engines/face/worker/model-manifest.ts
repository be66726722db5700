/** What scripts/prepare-models.ts and the worker agree on. */

export type ModelName = 'detector' | 'close-detector' | 'mesh' | 'fingerprinter';
export type ModelFile =
  `${ModelName}.${'json' | 'bin'}` | `${'tfjs' | 'kernels' | 'kernels-fused'}.wasm`;
export type Downloads = (name: ModelFile) => ArrayBuffer;

/** An operation of Halo's own in the detector's graph. */
export const DOUBLE_SIZE_OP = 'DoubleSize';

/** What Halo's kernels work on at once: output channels and input channels. */
export const BLOCK = { channels: 8, depth: 4 } as const;

/** A node of a TF.js graph model. Text in its settings is base64, and numbers may be text. */
export interface GraphNode {
  name: string;
  op: string;
  input?: string[];
  attr?: Record<
    string,
    { i?: number; s?: string; list?: { i?: (number | string)[]; s?: string[] } }
  >;
}
