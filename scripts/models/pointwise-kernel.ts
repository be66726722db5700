/**
 * A 1×1 convolution in WebAssembly, with its bias and activation. These are three quarters of the
 * networks' work, and TF.js's binary predates the fused multiply-add that halves them.
 * src/lib/engines/face/runtime/pointwise.ts packs the weights and calls it.
 */
import loadWabt from 'wabt';
import { BLOCK } from '../../src/lib/engines/face/model-manifest';

const FLOAT = 4;
const VECTOR = 16;
const HALVES = (BLOCK.channels * FLOAT) / VECTOR;
const PANEL_ROW = BLOCK.channels * FLOAT;

type MultiplyAdd = (a: string, b: string, sum: string) => string;

const each = (count: number, text: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => text(index)).join('\n');
/** For each vector of a block's sums, which all stay in registers. */
const eachSum = (text: (sum: string, pixel: number, half: number) => string): string =>
  each(BLOCK.pixels, (pixel) => each(HALVES, (half) => text(`$sum${pixel}_${half}`, pixel, half)));

const get = (name: string): string => `(local.get ${name})`;
const constant = (value: number): string => `(i32.const ${value})`;
const advance = (name: string, by: string): string =>
  `(local.set ${name} (i32.add ${get(name)} ${by}))`;
const rowOf = (start: string, pixel: number, bytes: string): string =>
  `(i32.add ${get(start)} (i32.mul (i32.add ${get('$pixel')} ${constant(pixel)}) ${get(bytes)}))`;
const ZERO = '(v128.const i32x4 0 0 0 0)';

/** Adds one input channel's share to every sum. */
const accumulate = (multiplyAdd: MultiplyAdd, step: number): string => `
  ${each(HALVES, (half) => `(local.set $weight${half} (v128.load offset=${step * PANEL_ROW + half * VECTOR} ${get('$panel')}))`)}
  ${each(
    BLOCK.pixels,
    (pixel) => `
      (local.set $value (v128.load32_splat offset=${step * FLOAT} ${get(`$in${pixel}`)}))
      ${each(HALVES, (half) => `(local.set $sum${pixel}_${half} ${multiplyAdd(get('$value'), get(`$weight${half}`), get(`$sum${pixel}_${half}`))})`)}`,
  )}`;

/** What is below zero is multiplied by its slope: 0 for a ReLU, and 1 for no activation. */
const activate = (multiplyAdd: MultiplyAdd, sum: string, half: number): string =>
  multiplyAdd(
    `(f32x4.pmin ${get(sum)} ${ZERO})`,
    `(v128.load offset=${half * VECTOR} ${get('$panel')})`,
    `(f32x4.pmax ${get(sum)} ${ZERO})`,
  );

const source = (multiplyAdd: MultiplyAdd): string => `(module
  (import "tfjs" "memory" (memory 1))
  (func (export "convolve")
    (param $input i32) (param $panels i32) (param $output i32)
    (param $pixels i32) (param $inBytes i32) (param $outBytes i32)
    (local $pixel i32) (local $panel i32) (local $column i32) (local $end i32) (local $value v128)
    ${each(BLOCK.pixels, (pixel) => `(local $in${pixel} i32)`)}
    ${each(HALVES, (half) => `(local $weight${half} v128)`)}
    ${eachSum((sum) => `(local ${sum} v128)`)}
    (loop $blocks
      ;; The last block overlaps the one before it, rather than running past the end.
      (local.set $end (i32.sub ${get('$pixels')} ${constant(BLOCK.pixels)}))
      (if (i32.gt_u ${get('$pixel')} ${get('$end')}) (then (local.set $pixel ${get('$end')})))
      (local.set $panel ${get('$panels')})
      (local.set $column ${constant(0)})
      (loop $columns
        ${eachSum((sum, _, half) => `(local.set ${sum} (v128.load offset=${half * VECTOR} ${get('$panel')}))`)}
        ${advance('$panel', constant(PANEL_ROW))}
        ${each(BLOCK.pixels, (pixel) => `(local.set $in${pixel} ${rowOf('$input', pixel, '$inBytes')})`)}
        (local.set $end (i32.add ${get('$in0')} ${get('$inBytes')}))
        (loop $depth
          ${each(BLOCK.depth, (step) => accumulate(multiplyAdd, step))}
          ${advance('$panel', constant(BLOCK.depth * PANEL_ROW))}
          ${each(BLOCK.pixels, (pixel) => advance(`$in${pixel}`, constant(BLOCK.depth * FLOAT)))}
          (br_if $depth (i32.lt_u ${get('$in0')} ${get('$end')})))
        ${eachSum(
          (sum, pixel, half) => `(v128.store offset=${half * VECTOR}
            (i32.add ${rowOf('$output', pixel, '$outBytes')} ${get('$column')})
            ${activate(multiplyAdd, sum, half)})`,
        )}
        ${advance('$panel', constant(PANEL_ROW))}
        ${advance('$column', constant(PANEL_ROW))}
        (br_if $columns (i32.lt_u ${get('$column')} ${get('$outBytes')})))
      ${advance('$pixel', constant(BLOCK.pixels))}
      (br_if $blocks (i32.lt_u ${get('$pixel')} ${get('$pixels')})))))`;

/** `fused` needs relaxed SIMD, which Safari lacks. */
export async function pointwiseKernels(): Promise<{ plain: Uint8Array; fused: Uint8Array }> {
  const wabt = await loadWabt();
  const assemble = (multiplyAdd: MultiplyAdd): Uint8Array =>
    wabt.parseWat('pointwise.wat', source(multiplyAdd), { relaxed_simd: true }).toBinary({}).buffer;
  return {
    plain: assemble((a, b, sum) => `(f32x4.add (f32x4.mul ${a} ${b}) ${sum})`),
    fused: assemble((a, b, sum) => `(f32x4.relaxed_madd ${a} ${b} ${sum})`),
  };
}
