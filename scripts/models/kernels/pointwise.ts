/**
 * A 1×1 convolution with its bias, residual and activation. These are most of the networks' work.
 */
import { BLOCK } from '../../../src/lib/engines/face/worker/model-manifest';
import {
  activate,
  add,
  advance,
  atMost,
  constant,
  count,
  declare,
  each,
  FLOAT,
  get,
  HALVES,
  isBelow,
  load,
  PANEL_ROW,
  set,
  store,
  times,
  VECTOR,
  type MultiplyAdd,
} from './wat';

/** As many as leave registers for the weights. */
const PIXELS = 5;

/** For each vector of a block's sums, which all stay in registers. */
const eachSum = (text: (sum: string, half: number, pixel: number) => string): string =>
  each(PIXELS, (pixel) => each(HALVES, (half) => text(`$sum${pixel}_${half}`, half, pixel)));

/** The last block repeats the last pixel, rather than running past the end. */
const clamped = (pixel: number): string =>
  atMost(add(get('$pixel'), constant(pixel)), add(get('$pixels'), constant(-1)));

const placeIn = (layer: string, pixel: number): string =>
  add(add(get(layer), get('$column')), get(`$outRow${pixel}`));

/** Adds one input channel's share to every sum. */
const accumulate = (multiplyAdd: MultiplyAdd, step: number): string => `
  ${each(HALVES, (half) => set(`$weight${half}`, load(get('$panel'), step * PANEL_ROW + half * VECTOR)))}
  ${each(
    PIXELS,
    (pixel) => `
    ${set('$value', `(v128.load32_splat offset=${step * FLOAT} ${get(`$in${pixel}`)})`)}
    ${each(HALVES, (half) => set(`$sum${pixel}_${half}`, multiplyAdd(get('$value'), get(`$weight${half}`), get(`$sum${pixel}_${half}`))))}`,
  )}`;

const block = (multiplyAdd: MultiplyAdd): string => `
  ${eachSum((sum, half) => set(sum, load(get('$panel'), half * VECTOR)))}
  ${advance('$panel', constant(PANEL_ROW))}
  ${each(PIXELS, (pixel) => set(`$in${pixel}`, get(`$inRow${pixel}`)))}
  ${set('$end', add(get('$in0'), get('$inBytes')))}
  (loop $depth
    ${each(BLOCK.depth, (step) => accumulate(multiplyAdd, step))}
    ${advance('$panel', constant(BLOCK.depth * PANEL_ROW))}
    ${each(PIXELS, (pixel) => advance(`$in${pixel}`, constant(BLOCK.depth * FLOAT)))}
    (br_if $depth ${isBelow(get('$in0'), get('$end'))}))
  (if ${get('$residual')} (then
    ${eachSum((sum, half, pixel) => set(sum, `(f32x4.add ${get(sum)} ${load(placeIn('$residual', pixel), half * VECTOR)})`))}))
  ${eachSum((sum, half, pixel) => store(placeIn('$output', pixel), activate(multiplyAdd, sum, load(get('$panel'), half * VECTOR)), half * VECTOR))}
  ${advance('$panel', constant(PANEL_ROW))}`;

export const pointwise = (multiplyAdd: MultiplyAdd): string => `
  (func (export "pointwise")
    ${declare('param', '$input $panels $residual $output $pixels $inBytes $outBytes')}
    ${declare('local', '$pixel $panel $column $end')}
    ${each(PIXELS, (pixel) => declare('local', `$in${pixel} $inRow${pixel} $outRow${pixel}`))}
    ${each(HALVES, (half) => `(local $weight${half} v128)`)}
    ${eachSum((sum) => `(local ${sum} v128)`)}
    (local $value v128)
    ${count(
      '$pixel',
      PIXELS,
      '$pixels',
      `${each(PIXELS, (pixel) => set(`$inRow${pixel}`, add(get('$input'), times(clamped(pixel), get('$inBytes')))))}
       ${each(PIXELS, (pixel) => set(`$outRow${pixel}`, times(clamped(pixel), get('$outBytes'))))}
       ${set('$panel', get('$panels'))}
       ${count('$column', PANEL_ROW, '$outBytes', block(multiplyAdd))}`,
    )})`;
