/** Finds roughly where faces are, with MediaPipe's full-range BlazeFace. */
import * as tf from '@tensorflow/tfjs';
import { cutOut } from './cut-out';
import { angleOf, isSameSpot, type Region, type Size } from './geometry';
import { DOUBLE_SIZE_OP, type Downloads } from './model-manifest';
import { artifactsOf, Network } from './network';

/** The network halves its input five times. */
const SIDE_STEP = 32;
/** Its output is a grid of cells, each with two by two anchors. */
const CELL = 8;
const ANCHORS_PER_CELL = 4;
/** An anchor's box (x, y, width, height), then six points, of which the eyes come first. */
const VALUES_PER_ANCHOR = 16;
/** A probability of 0.4. MediaPipe asks for 0.6, but here two more networks must agree. */
const MIN_LOGIT = -0.4;

tf.registerOp(DOUBLE_SIZE_OP, ({ inputs }) => {
  const layer = inputs[0] as tf.Tensor4D;
  const [, height, width] = layer.shape;
  return tf.image.resizeBilinear(layer, [height * 2, width * 2], false, true);
});

/** The input nearest to the picture's shape. Enlarging a small picture would show nothing more. */
function inputSizeFor({ width, height }: Size, maxArea: number): Size {
  const area = Math.min(Math.max(width * height, (2 * SIDE_STEP) ** 2), maxArea);
  const aspect = Math.min(Math.max(width / height, 1 / 3), 3);
  const snap = (side: number): number => Math.round(side / SIDE_STEP) * SIDE_STEP;
  return { width: snap(Math.sqrt(area * aspect)), height: snap(Math.sqrt(area / aspect)) };
}

/** The faces in the network's output, in its input's pixels, the surest first. */
function decode(output: Float32Array, { width }: Size): Region[] {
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

function onePerSpot(regions: Region[]): Region[] {
  const kept: Region[] = [];
  for (const region of regions) {
    if (!kept.some((other) => isSameSpot(region, other))) kept.push(region);
  }
  return kept;
}

export class Detector {
  readonly #network: Network;

  constructor(downloads: Downloads) {
    this.#network = new Network(artifactsOf('detector', downloads), [-1, 1], ['logits', 'shapes']);
  }

  /** Largest first. A larger `area` of pixels to search in finds smaller faces, and costs more. */
  find(picture: ImageBitmap, area: number): Region[] {
    const input = inputSizeFor(picture, area);
    const scale = Math.max(picture.width / input.width, picture.height / input.height);
    const whole = {
      x: picture.width / 2,
      y: picture.height / 2,
      size: input.width * scale,
      angle: 0,
    };
    const output = this.#network.run(cutOut(picture, whole, input.width, input.height));
    return decode(output, input)
      .map(({ x, y, size, angle }) => ({
        x: whole.x + (x - input.width / 2) * scale,
        y: whole.y + (y - input.height / 2) * scale,
        size: size * scale,
        angle,
      }))
      .sort((a, b) => b.size - a.size);
  }

  dispose(): void {
    this.#network.dispose();
  }
}
