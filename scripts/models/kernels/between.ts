/**
 * The small steps before, between and after the convolutions. With these, a network runs from its
 * pixels to its outputs without TF.js.
 */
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
  load,
  PANEL_ROW,
  set,
  store,
  times,
  VECTOR,
  ZERO,
  type MultiplyAdd,
} from './wat';

const RGBA_BYTES = 4;

const splat = (value: string): string => `(f32x4.splat ${value})`;

/** The address of the current `$channel` in one pixel of the input. */
const inputAt = (row: string, column: string): string =>
  add(
    add(get('$input'), get('$channel')),
    times(add(times(row, get('$inWidth')), column), get('$inBytes')),
  );

/** Runs `body` for each output pixel, with `$output` pointing at it. */
const eachPixel = (body: string): string =>
  count(
    '$y',
    1,
    '$outHeight',
    count('$x', 1, '$outWidth', `${body} ${advance('$output', get('$outBytes'))}`),
  );

const storeChannel = (value: string): string => store(add(get('$output'), get('$channel')), value);

/** RGBA bytes become RGB floats: black + level × step. */
export function fromPixels(multiplyAdd: MultiplyAdd): string {
  const bytes = `(v128.load32_zero ${add(get('$input'), get('$byte'))})`;
  const levels = `(f32x4.convert_i32x4_s (i32x4.extend_low_i16x8_u (i16x8.extend_low_i8x16_u ${bytes})))`;
  return `(func (export "fromPixels")
    ${declare('param', '$input $output $bytes')} (param $black f32) (param $step f32)
    ${declare('local', '$byte')}
    ${count(
      '$byte',
      RGBA_BYTES,
      '$bytes',
      `
      ;; The next pixel overwrites this one's alpha.
      ${store(get('$output'), multiplyAdd(levels, splat(get('$step')), splat(get('$black'))))}
      ${advance('$output', constant(3 * FLOAT))}`,
    )})`;
}

/** The largest of each 2×2 pixels. Output channels beyond the input's are zeros. */
export function maxPool(): string {
  const twice = (place: string, step: number): string =>
    add(times(get(place), constant(2)), constant(step));
  const tap = (down: number, across: number): string =>
    load(inputAt(twice('$y', down), twice('$x', across)));
  const larger = (a: string, b: string): string => `(f32x4.pmax ${a} ${b})`;
  const largest = larger(larger(tap(0, 0), tap(0, 1)), larger(tap(1, 0), tap(1, 1)));
  return `(func (export "maxPool")
    ${declare('param', '$input $output $inBytes $inWidth $outBytes $outHeight $outWidth')}
    ${declare('local', '$y $x $channel')}
    ${eachPixel(`
      ${count('$channel', VECTOR, '$outBytes', storeChannel(ZERO))}
      ${count('$channel', VECTOR, '$inBytes', storeChannel(largest))}`)})`;
}

/** Doubles a layer's height and width by bilinear sampling, and adds a residual of the new size. */
export function doubleSize(multiplyAdd: MultiplyAdd): string {
  // Each output pixel lies a quarter of the way from its nearest input to the next nearest.
  const half = (value: string): string => `(i32.shr_u ${value} ${constant(1)})`;
  const nearest = (place: string): string => half(get(place));
  const nextNearest = (place: string, length: string): string => {
    const isOdd = `(i32.and ${get(place)} ${constant(1)})`;
    const after = atMost(add(nearest(place), constant(1)), add(half(get(length)), constant(-1)));
    const before = `(i32.sub ${nearest(place)} (i32.ne ${get(place)} ${constant(0)}))`;
    return `(select ${after} ${before} ${isOdd})`;
  };
  const taps: [row: string, column: string, weight: number][] = [
    [nearest('$y'), nearest('$x'), 9 / 16],
    [nearest('$y'), get('$nextColumn'), 3 / 16],
    [get('$nextRow'), nearest('$x'), 3 / 16],
    [get('$nextRow'), get('$nextColumn'), 1 / 16],
  ];
  const sum = taps.reduce(
    (sum, [row, column, weight]) =>
      multiplyAdd(load(inputAt(row, column)), splat(`(f32.const ${weight})`), sum),
    load(add(get('$residual'), get('$channel'))),
  );
  return `(func (export "doubleSize")
    ${declare('param', '$input $residual $output $inBytes $inWidth $outBytes $outHeight $outWidth')}
    ${declare('local', '$y $x $channel $nextRow $nextColumn')}
    ${eachPixel(`
      ${set('$nextRow', nextNearest('$y', '$outHeight'))}
      ${set('$nextColumn', nextNearest('$x', '$outWidth'))}
      ${count('$channel', VECTOR, '$outBytes', storeChannel(sum))}
      ${advance('$residual', get('$outBytes'))}`)})`;
}

/** A depthwise convolution whose window is the whole layer, which leaves one pixel. */
export function globalDepthwise(multiplyAdd: MultiplyAdd): string {
  const sum = (half: number): string => `$sum${half}`;
  const panel = (half: number): string => load(get('$panel'), half * VECTOR);
  const nextRow = advance('$panel', constant(PANEL_ROW));
  const value = (half: number): string =>
    load(
      add(add(get('$input'), get('$channel')), times(get('$pixel'), get('$inBytes'))),
      half * VECTOR,
    );
  const addPixel = each(HALVES, (half) =>
    set(sum(half), multiplyAdd(value(half), panel(half), get(sum(half)))),
  );
  return `(func (export "globalDepthwise")
    ${declare('param', '$input $panel $output $pixels $inBytes')}
    ${declare('local', '$pixel $channel')}
    ${each(HALVES, (half) => `(local ${sum(half)} v128)`)}
    ${count(
      '$channel',
      PANEL_ROW,
      '$inBytes',
      `
      ${each(HALVES, (half) => set(sum(half), panel(half)))}
      ${nextRow}
      ${count('$pixel', 1, '$pixels', `${addPixel} ${nextRow}`)}
      ${each(HALVES, (half) => store(add(get('$output'), get('$channel')), activate(multiplyAdd, sum(half), panel(half)), half * VECTOR))}
      ${nextRow}`,
    )})`;
}
