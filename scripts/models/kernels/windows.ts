/** The kernels that slide a 3×3 window over a layer. */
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

const SIDE = 3;

/**
 * Windows side by side share their weights and some of their taps, which saves most of the loads.
 */
const PIXELS = 4;

const tap = (row: number, column: number): string => `$tap${row}_${column}`;
const eachTap = (columns: number, text: (row: number, column: number) => string): string =>
  each(SIDE, (row) => each(columns, (column) => text(row, column)));

/** `zeros` holds a pixel's worth, and stands in for whatever lies outside the layer. */
const variables = (columns: number): string => `
  ${declare('param', '$input $panels $zeros $output $inBytes $inHeight $inWidth $outHeight $outWidth $stride $top $left')}
  ${declare('local', '$y $x $row $column $corner')}
  ${eachTap(columns, (row, column) => declare('local', tap(row, column)))}`;

function addressOf(row: number, column: number): string {
  const [down, across] = [constant(row), constant(column)];
  // Unsigned, so that a place before the start is also past the end.
  const isInside = `(i32.and ${isBelow(add(get('$row'), down), get('$inHeight'))} ${isBelow(add(get('$column'), across), get('$inWidth'))})`;
  const offset = times(add(times(down, get('$inWidth')), across), get('$inBytes'));
  return `(select ${add(get('$corner'), offset)} ${get('$zeros')} ${isInside})`;
}

const startOf = (place: string, padding: string): string =>
  `(i32.sub ${times(get(place), get('$stride'))} ${get(padding)})`;

/** Runs `body` for each run of output pixels, with its taps pointing at their inputs. */
function eachRun(pixels: number, columns: number, body: string): string {
  const run = `
    ${set('$row', startOf('$y', '$top'))}
    ${set('$column', startOf('$x', '$left'))}
    ${set('$corner', add(get('$input'), times(add(times(get('$row'), get('$inWidth')), get('$column')), get('$inBytes'))))}
    ${eachTap(columns, (row, column) => set(tap(row, column), addressOf(row, column)))}
    ${body}`;
  return count('$y', 1, '$outHeight', count('$x', pixels, '$outWidth', run));
}

/** A 3×3 convolution of each channel by itself, with its bias and activation. */
export function depthwise(multiplyAdd: MultiplyAdd, stride: number): string {
  const columns = (PIXELS - 1) * stride + SIDE;
  const panel = (row: number, half: number): string =>
    load(get('$panel'), row * PANEL_ROW + half * VECTOR);
  const sum = (pixel: number): string => `$sum${pixel}`;

  const addTap = (row: number, column: number, half: number): string => `
    ${set('$value', load(add(get(tap(row, column)), get('$channel')), half * VECTOR))}
    ${each(PIXELS, (pixel) => {
      const across = column - pixel * stride;
      return across < 0 || across >= SIDE
        ? ''
        : set(sum(pixel), multiplyAdd(get('$value'), get(`$weight${across}`), get(sum(pixel))));
    })}`;
  const addRow = (row: number, half: number): string => `
    ${each(SIDE, (across) => set(`$weight${across}`, panel(1 + row * SIDE + across, half)))}
    ${each(columns, (column) => addTap(row, column, half))}`;
  // Last first: those past the row's end share its last place, which its own pixel then takes.
  const storeSums = (half: number): string =>
    each(PIXELS, (back) => {
      const pixel = PIXELS - 1 - back;
      return store(
        add(get(`$out${pixel}`), get('$channel')),
        activate(multiplyAdd, sum(pixel), get('$value')),
        half * VECTOR,
      );
    });
  const block = `
    ${each(
      HALVES,
      (half) => `
      ${set('$value', panel(0, half))}
      ${each(PIXELS, (pixel) => set(sum(pixel), get('$value')))}
      ${each(SIDE, (row) => addRow(row, half))}
      ${set('$value', panel(1 + SIDE * SIDE, half))}
      ${storeSums(half)}`,
    )}
    ${advance('$panel', constant((SIDE * SIDE + 2) * PANEL_ROW))}`;

  const placeOf = (pixel: number): string =>
    add(
      times(get('$y'), get('$outWidth')),
      atMost(add(get('$x'), constant(pixel)), add(get('$outWidth'), constant(-1))),
    );
  return `(func (export "depthwise${stride}") ${variables(columns)}
    ${declare('local', '$panel $channel')} (local $value v128)
    ${each(PIXELS, (pixel) => `${declare('local', `$out${pixel}`)} (local ${sum(pixel)} v128)`)}
    ${each(SIDE, (across) => `(local $weight${across} v128)`)}
    ${eachRun(
      PIXELS,
      columns,
      `
      ${each(PIXELS, (pixel) => set(`$out${pixel}`, add(get('$output'), times(placeOf(pixel), get('$inBytes')))))}
      ${set('$panel', get('$panels'))}
      ${count('$channel', PANEL_ROW, '$inBytes', block)}`,
    )})`;
}

/** Lays out each window of an RGB picture as one pixel, so that a 3×3 convolution becomes a 1×1. */
export const patches = `(func (export "patches") ${variables(SIDE)}
  ${eachRun(
    1,
    SIDE,
    `
    ;; Each vector's fourth number is overwritten: by the next tap, or with a zero.
    ${eachTap(SIDE, (row, column) => store(get('$output'), load(get(tap(row, column))), (row * SIDE + column) * 3 * FLOAT))}
    (i32.store offset=${SIDE * SIDE * 3 * FLOAT} ${get('$output')} ${constant(0)})
    ${advance('$output', constant((SIDE * SIDE * 3 + 1) * FLOAT))}`,
  )})`;
