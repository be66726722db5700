/** Pixels to readings, on whichever back end is active. */
import { burntShareOf, clarityOf, isAllDark } from './clarity';
import { cutOut, cutOutHead } from './cut-out';
import { Detector } from './detector';
import { Fingerprinter } from './fingerprinter';
import { boxAround, onePerSpot, shareOutside, widen } from './geometry';
import { Landmarker } from './landmarker';
import { ALIGNED_SIDE, alignedRegionOf, poseOf, type Mesh } from './mesh';
import type { Downloads } from './model-manifest';
import { MotionGate, THUMBNAIL_SIDE } from './motion-gate';
import { mouthOf } from './mouth';
import type { Box, Face, MouthSample, PhotoFace, Reading } from './reading';
import { searchesOf, TiledSearch } from './tiled-search';
import { Tracker } from './tracker';

const CROP_SIDE = 256;
/** Room for the whole head, while the aligned face keeps more pixels than the model takes. */
const CROP_MARGIN = 1.8;
/** The first tries may still run on code that the browser hasn't optimised. */
const TIMING_TRIES = 3;

function thumbnailOf(frame: ImageBitmap): Uint8ClampedArray {
  const { width, height } = frame;
  const whole = { x: width / 2, y: height / 2, size: Math.max(width, height), angle: 0 };
  return cutOut(frame, whole, THUMBNAIL_SIDE).data;
}

export class Pipeline {
  readonly #detector: Detector;
  readonly #landmarker: Landmarker;
  readonly #fingerprinter: Fingerprinter;
  readonly #tracker: Tracker;
  readonly #motionGate = new MotionGate();

  private constructor(downloads: Downloads, landmarker: Landmarker) {
    this.#detector = new Detector(downloads);
    this.#landmarker = landmarker;
    this.#fingerprinter = new Fingerprinter(downloads);
    this.#tracker = new Tracker(new TiledSearch(this.#detector), landmarker);
  }

  /** Rejects if the active back end gets a known fingerprint wrong. */
  static async load(downloads: Downloads): Promise<Pipeline> {
    const pipeline = new Pipeline(downloads, await Landmarker.load(downloads));
    try {
      if (!pipeline.#fingerprinter.passesSelfTest())
        throw new Error('A known fingerprint came out wrong');
      await pipeline.#warmUp();
      return pipeline;
    } catch (error) {
      pipeline.dispose();
      throw error;
    }
  }

  async read(frame: ImageBitmap): Promise<Reading> {
    const { width, height } = frame;
    const thumbnail = this.#tracker.hasTracks ? undefined : thumbnailOf(frame);
    const empty = { width, height, faces: [], isDark: !!thumbnail && isAllDark(thumbnail) };
    if (!thumbnail) this.#motionGate.forget();
    else if (this.#motionGate.shouldSkip(thumbnail)) return empty;

    const tracks = await this.#tracker.advance(frame);
    const faces = tracks.flatMap(({ id, mesh }) => {
      const face = this.#describe(frame, mesh);
      if (!face) this.#tracker.end(id);
      return face ? { ...face, track: id } : [];
    });
    return faces.length > 0 ? { width, height, faces } : empty;
  }

  sampleMouths(frame: ImageBitmap): MouthSample[] {
    return this.#tracker.follow(frame).map(({ id, mesh }) => ({ track: id, mouth: mouthOf(mesh) }));
  }

  async examine(photo: ImageBitmap): Promise<PhotoFace[]> {
    for (const parts of searchesOf(photo)) {
      const faces = await this.#facesIn(photo, parts);
      if (faces.length > 0) return faces;
    }
    return [];
  }

  /** The quickest of a few fingerprints, which are most of a read's cost, in milliseconds. */
  timeFingerprint(): number {
    const times = Array.from({ length: TIMING_TRIES }, () => {
      const start = performance.now();
      this.#fingerprinter.passesSelfTest();
      return performance.now() - start;
    });
    return Math.min(...times);
  }

  forget(): void {
    this.#tracker.forget();
    this.#motionGate.forget();
  }

  dispose(): void {
    this.#detector.dispose();
    this.#landmarker.dispose();
    this.#fingerprinter.dispose();
  }

  async #facesIn(photo: ImageBitmap, parts: readonly Box[]): Promise<PhotoFace[]> {
    const faces: PhotoFace[] = [];
    // A photo is the first frame of a camera of its own, so nothing carries over to it or from it.
    const search = {
      find: () => onePerSpot(parts.flatMap((part) => this.#detector.find(photo, part))),
    };
    for (const { mesh } of await new Tracker(search, this.#landmarker).advance(photo)) {
      const face = this.#describe(photo, mesh);
      if (!face) continue;
      const region = alignedRegionOf(mesh);
      faces.push({
        ...face,
        crop: await cutOutHead(photo, widen(region, CROP_MARGIN), CROP_SIDE),
        outsideShare: shareOutside(face.box, photo),
        burntShare: burntShareOf(cutOut(photo, region, ALIGNED_SIDE)),
      });
    }
    return faces;
  }

  #describe(picture: ImageBitmap, mesh: Mesh): Omit<Face, 'track'> | null {
    const aligned = cutOut(picture, alignedRegionOf(mesh), ALIGNED_SIDE);
    const clarity = clarityOf(aligned);
    const fingerprint = clarity && this.#fingerprinter.fingerprint(aligned);
    if (!fingerprint) return null;
    const quality = { ...clarity, ...poseOf(mesh) };
    return { box: boxAround(mesh), quality, fingerprint, mouth: mouthOf(mesh) };
  }

  /** A network's first run compiles its shaders or packs its weights. No face should wait for that. */
  async #warmUp(): Promise<void> {
    const blank = await createImageBitmap(new ImageData(320, 180));
    await this.read(blank);
    this.#landmarker.follow(blank, { x: 160, y: 90, size: 60, angle: 0 });
    blank.close();
  }
}
