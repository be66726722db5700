/** Fits MediaPipe's face mesh to one face. */
import {
  createDetector,
  SupportedModels,
  type FaceLandmarksDetector,
} from '@tensorflow-models/face-landmarks-detection';
import * as tf from '@tensorflow/tfjs-core';
import { distance, isSameSpot, rotate, toPicture, widen, type Region } from '../geometry';
import { CloseUpCheck } from './close-up-check';
import { cutOut } from './cut-out';
import type { Detection } from './detector';
import { regionOf, type Landmark, type Mesh } from './mesh';
import type { Downloads } from './model-manifest';
import { artifactsOf, Network } from './runtime/network';
import { toTensor } from './runtime/to-tensor';

const SIDE = 192;
/** The mesh model was trained on crops this much wider than the face. */
const MESH_MARGIN = 1.5;
/** The close-range detector does best on a face that takes up about half of its picture. */
const SEARCH_MARGIN = 2;
/** The model's own belief that its crop holds a face. */
const MIN_PRESENCE = 0.5;
/** A fit is exact only if the face sat within this share of its size from where it was expected. */
const MAX_DRIFT = 0.08;
const MAX_FITS = 3;

/** The network gives the face's presence, and then each landmark's x, y and z. */
function landmarksIn(output: Float32Array): Landmark[] {
  const landmarks: Landmark[] = [];
  for (let at = 1; at < output.length; at += 3) {
    landmarks.push({ x: output[at] ?? NaN, y: output[at + 1] ?? NaN, z: output[at + 2] ?? NaN });
  }
  return landmarks;
}

function placeIn(view: Region, landmarks: Landmark[]): Mesh {
  const scale = view.size / SIDE;
  const [corner, across] = [
    toPicture({ x: 0, y: 0 }, view, SIDE),
    rotate({ x: scale, y: 0 }, view.angle),
  ];
  return landmarks.map(({ x, y, z }) => ({
    x: corner.x + x * across.x - y * across.y,
    y: corner.y + x * across.y + y * across.x,
    z: z * scale,
  }));
}

const driftBetween = (a: Region, b: Region): number =>
  Math.max(distance(a, b), Math.abs(a.size - b.size)) / a.size;

export class Landmarker {
  readonly #finder: FaceLandmarksDetector;
  readonly #network: Network;
  readonly #closeUpCheck: CloseUpCheck;

  private constructor(finder: FaceLandmarksDetector, downloads: Downloads) {
    this.#finder = finder;
    this.#network = new Network('mesh', downloads, [0, 1], ['output_faceflag', 'output_mesh']);
    this.#closeUpCheck = new CloseUpCheck(downloads);
  }

  static async load(downloads: Downloads): Promise<Landmarker> {
    const finder = await createDetector(SupportedModels.MediaPipeFaceMesh, {
      runtime: 'tfjs',
      refineLandmarks: false,
      detectorModelUrl: tf.io.fromMemory(artifactsOf('close-detector', downloads)),
      landmarkModelUrl: tf.io.fromMemory(artifactsOf('mesh', downloads)),
    });
    return new Landmarker(finder, downloads);
  }

  /**
   * The mesh of a face not seen before, somewhere around `detection`. The landmarks package looks
   * with a detector of its own: a second opinion that costs three meshes, so a sure detection goes
   * without.
   */
  async find(picture: ImageBitmap, detection: Detection): Promise<Mesh | null> {
    const atOnce = detection.isSure && this.follow(picture, detection);
    if (atOnce) return atOnce;

    const view = widen(detection, SEARCH_MARGIN);
    const input = toTensor(cutOut(picture, view, SIDE), [0, 255]);
    // The package would otherwise look where its previous face was, even in still-image mode.
    this.#finder.reset();
    const [face] = await this.#finder.estimateFaces(input).finally(() => input.dispose());
    if (!face) return null;
    const landmarks = face.keypoints.map(({ x, y, z = 0 }) => ({ x, y, z }));
    const found = regionOf(placeIn(view, landmarks));
    // In a crowd the package may have picked a neighbour at the edge of the view.
    return this.follow(picture, isSameSpot(found, detection) ? found : detection);
  }

  /** As `find`, for a region that no detection points to, and that is therefore seldom a face. */
  async findCloseUp(picture: ImageBitmap, region: Region): Promise<Mesh | null> {
    const mayHoldFace = this.#closeUpCheck.mayHoldFace(picture, widen(region, SEARCH_MARGIN));
    return mayHoldFace ? this.find(picture, region) : null;
  }

  /**
   * The mesh of the face that was last in `region`, by the mesh model alone. Null if it is gone.
   */
  follow(picture: ImageBitmap, region: Region, fitsLeft = MAX_FITS): Mesh | null {
    const view = widen(region, MESH_MARGIN);
    const output = this.#network.run(cutOut(picture, view, SIDE));
    if (!output.every(Number.isFinite) || (output[0] ?? 0) < MIN_PRESENCE) return null;

    const mesh = placeIn(view, landmarksIn(output));
    const found = regionOf(mesh);
    const isSettled = fitsLeft === 1 || driftBetween(region, found) < MAX_DRIFT;
    return isSettled ? mesh : this.follow(picture, found, fitsLeft - 1);
  }

  dispose(): void {
    this.#finder.dispose();
    this.#network.dispose();
    this.#closeUpCheck.dispose();
  }
}
