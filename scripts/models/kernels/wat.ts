/** Pieces of WebAssembly's text format, from which the kernels are written. */
import { BLOCK } from '../../../src/lib/engines/face/worker/model-manifest';

export const FLOAT = 4;
export const VECTOR = 16;
/** The bytes, and the vectors, of one row of a block's packed weights. */
export const PANEL_ROW = BLOCK.channels * FLOAT;
export const HALVES = PANEL_ROW / VECTOR;
export const ZERO = '(v128.const i32x4 0 0 0 0)';

export type MultiplyAdd = (a: string, b: string, sum: string) => string;

export const each = (count: number, text: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => text(index)).join('\n');

export const get = (name: string): string => `(local.get ${name})`;
export const set = (name: string, value: string): string => `(local.set ${name} ${value})`;
export const constant = (value: number): string => `(i32.const ${value})`;
export const add = (a: string, b: string): string => `(i32.add ${a} ${b})`;
export const times = (a: string, b: string): string => `(i32.mul ${a} ${b})`;
export const isBelow = (a: string, b: string): string => `(i32.lt_u ${a} ${b})`;
export const atMost = (a: string, b: string): string => `(select ${a} ${b} ${isBelow(a, b)})`;
export const advance = (name: string, by: string): string => set(name, add(get(name), by));
export const load = (address: string, offset = 0): string =>
  `(v128.load offset=${offset} ${address})`;
export const store = (address: string, value: string, offset = 0): string =>
  `(v128.store offset=${offset} ${address} ${value})`;

export const declare = (kind: 'param' | 'local', names: string): string =>
  names.replaceAll(/\S+/g, (name) => `(${kind} ${name} i32)`);

/** Runs `body` with the local at 0, `step`, and so on while it is below `end`. */
export const count = (name: string, step: number, end: string, body: string): string => `
  ${set(name, constant(0))}
  (loop ${name}
    ${body}
    ${advance(name, constant(step))}
    (br_if ${name} ${isBelow(get(name), get(end))}))`;

/** What is below zero is multiplied by its slope: 0 for a ReLU, and 1 for no activation. */
export const activate = (multiplyAdd: MultiplyAdd, sum: string, slopes: string): string =>
  multiplyAdd(`(f32x4.pmin ${get(sum)} ${ZERO})`, slopes, `(f32x4.pmax ${get(sum)} ${ZERO})`);
