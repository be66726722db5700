/** Finds roughly where faces are, with MediaPipe's full-range BlazeFace. */
import {
  angleOf,
  centreOf,
  onePerSpot,
  QUARTER_TURN,
  rotate,
  type Region,
  type Size,
} from '../geometry';
import type { Box } from '../reading';
import { cutOut } from './cut-out';
import { detectorNetwork } from './detector-network';
import type { Downloads } from './model-manifest';
import type { Network } from './runtime/network';
import type { SecondCore } from './second-core';

/** The network's pixels. More find smaller faces, at a cost that grows in step. */
const INPUT_AREAS = { near: 224 * 128, far: 320 * 192 };
export type Range = keyof typeof INPUT_AREAS;
/** In those pixels, the narrowest face that is nearly always found. */
const SUREST_WIDTH = 16;
/** The network halves its input five times. */
const SIDE_STEP = 32;
/** Its output is a grid of cells, each with two by two anchors. */
const CELL = 8;
const ANCHORS_PER_CELL = 4;
/** An anchor's box (x, y, width, height), then six points, of which the eyes come first. */
const VALUES_PER_ANCHOR = 16;
/** A probability of 0.4. MediaPipe asks for 0.6, but here two more networks must agree. */
const MIN_LOGIT = -0.4;
/** A probability of 0.7, which is past needing a second detector's opinion. */
const SURE_LOGIT = 0.85;

export interface Detection extends Region {
  logit?: number;
  isSure?: boolean;
}

/** The input nearest to the picture's shape. Enlarging a small picture would show nothing more. */
function inputSizeFor({ width, height }: Size, range: Range): Size {
  const area = Math.min(Math.max(width * height, (2 * SIDE_STEP) ** 2), INPUT_AREAS[range]);
  const aspect = Math.min(Math.max(width / height, 1 / 3), 3);
  const snap = (side: number): number => Math.round(side / SIDE_STEP) * SIDE_STEP;
  return { width: snap(Math.sqrt(area * aspect)), height: snap(Math.sqrt(area / aspect)) };
}

/** The picture's pixels to each of the network's. */
const scaleOf = (part: Size, input: Size): number =>
  Math.max(part.width / input.width, part.height / input.height);

/**
 * The narrowest face, in the picture's pixels, that a search of this part can be trusted to find.
 */
export const reachIn = (part: Size, range: Range = 'near'): number =>
  SUREST_WIDTH * scaleOf(part, inputSizeFor(part, range));

/** The faces in the network's output, in its input's pixels, the surest first. */
function decode(output: Float32Array, { width }: Size): (Region & { logit: number })[] {
  const anchors = output.length / (1 + VALUES_PER_ANCHOR);
  const hits: (Region & { logit: number })[] = [];
  output.subarray(0, anchors).forEach((logit, anchor) => {
    if (!(logit > MIN_LOGIT)) return;
    const at = (index: number): number =>
      output[anchors + anchor * VALUES_PER_ANCHOR + index] ?? NaN;
    const cell = Math.floor(anchor / ANCHORS_PER_CELL);
    const column = (cell % (width / CELL)) + (anchor & 1 ? 0.75 : 0.25);
    const row = Math.floor(cell / (width / CELL)) + (anchor & 2 ? 0.75 : 0.25);
    hits.push({
      logit,
      x: column * CELL + at(0),
      y: row * CELL + at(1),
      size: Math.max(at(2), at(3)),
      angle: angleOf({ x: at(4), y: at(5) }, { x: at(6), y: at(7) }),
    });
  });
  return onePerSpot(hits.sort((a, b) => b.logit - a.logit));
}

export class Detector {
  readonly #network: Network;

  constructor(
    downloads: Downloads,
    private readonly secondCore: SecondCore,
  ) {
    this.#network = detectorNetwork(downloads);
  }

  /** The faces in one part of a picture, largest first. `quarters` is how far it lies turned. */
  async find(
    picture: ImageBitmap,
    part: Box,
    range: Range = 'near',
    quarters = 0,
  ): Promise<Detection[]> {
    const shape = quarters % 2 ? { width: part.height, height: part.width } : part;
    const input = inputSizeFor(shape, range);
    const scale = scaleOf(shape, input);
    const view = { ...centreOf(part), size: input.width * scale, angle: quarters * QUARTER_TURN };
    const pixels = cutOut(picture, view, input.width, input.height);
    const output = await this.secondCore.run(
      (api) => api.detect(pixels),
      () => this.#network.run(pixels),
    );
    return decode(output, input)
      .map(({ x, y, size, angle, logit }) => {
        const offset = rotate({ x: x - input.width / 2, y: y - input.height / 2 }, view.angle);
        return {
          x: view.x + offset.x * scale,
          y: view.y + offset.y * scale,
          size: size * scale,
          angle: view.angle + angle,
          logit,
          isSure: logit >= SURE_LOGIT,
        };
      })
      .sort((a, b) => b.size - a.size);
  }

  dispose(): void {
    this.#network.dispose();
  }
}
