/** Pixels to readings, on whichever back end is active. */
import { onePerSpot, overlapOf, shareOutside, widen } from '../geometry';
import {
  MOST_FACES,
  type Box,
  type Face,
  type Fingerprint,
  type MouthSample,
  type PhotoFace,
  type Reading,
  type SeenFace,
} from '../reading';
import { alignFace } from './aligned-face';
import { burntShareOf, isAllDark } from './clarity';
import { cutOut, cutOutHead } from './cut-out';
import { Detector, type Detection } from './detector';
import { Fingerprinter } from './fingerprinter';
import { Landmarker } from './landmarker';
import { ALIGNED_SIDE, alignedRegionOf, type Mesh } from './mesh';
import type { Downloads } from './model-manifest';
import { MotionGate, THUMBNAIL_SIDE } from './motion-gate';
import { mouthOf } from './mouth';
import type { Pixels } from './runtime/runner';
import { SecondCore } from './second-core';
import { searchesOf, TiledSearch } from './tiled-search';
import { Tracker, type Track, type TrackerOptions } from './tracker';
import { spotsIn } from './upright';

const CROP_SIDE = 256;
/** Room for the whole head, while the aligned face keeps more pixels than the model takes. */
const CROP_MARGIN = 1.8;
/** The first tries may still run on code that the browser hasn't optimised. */
const TIMING_TRIES = 3;

/** Of a face's box. Two heads, cheek to cheek, overlap less. */
const MOST_OVERLAP = 0.25;

function thumbnailOf(frame: ImageBitmap): Uint8ClampedArray {
  const { width, height } = frame;
  const whole = { x: width / 2, y: height / 2, size: Math.max(width, height), angle: 0 };
  return cutOut(frame, whole, THUMBNAIL_SIDE).data;
}

async function withCrop(photo: ImageBitmap, face: SeenFace, mesh: Mesh): Promise<PhotoFace> {
  const region = alignedRegionOf(mesh);
  return {
    ...face,
    outsideShare: shareOutside(face.box, photo),
    burntShare: burntShareOf(cutOut(photo, region, ALIGNED_SIDE)),
    crop: await cutOutHead(photo, widen(region, CROP_MARGIN), CROP_SIDE),
  };
}

interface Fitted {
  face: SeenFace;
  mesh: Mesh;
}

interface PipelineOptions extends TrackerOptions {
  onTwoCores?: boolean;
}

export class Pipeline {
  readonly #detector: Detector;
  readonly #landmarker: Landmarker;
  readonly #fingerprinter: Fingerprinter;
  readonly #search: TiledSearch;
  readonly #tracker: Tracker;
  readonly #motionGate = new MotionGate();
  readonly #secondCore = new SecondCore();

  private constructor(downloads: Downloads, landmarker: Landmarker, tracking: TrackerOptions) {
    this.#detector = new Detector(downloads, this.#secondCore);
    this.#landmarker = landmarker;
    this.#fingerprinter = new Fingerprinter(downloads);
    this.#search = new TiledSearch(this.#detector);
    this.#tracker = new Tracker(this.#search, landmarker, tracking);
  }

  /** Rejects if the active back end gets a known fingerprint wrong. */
  static async load(
    downloads: Downloads,
    { onTwoCores = false, ...tracking }: PipelineOptions = {},
  ): Promise<Pipeline> {
    const pipeline = new Pipeline(downloads, await Landmarker.load(downloads), tracking);
    if (onTwoCores) pipeline.#secondCore.start(downloads);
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
    if (thumbnail) {
      const tile = this.#motionGate.tileToSearch(thumbnail, frame);
      if (tile === null) return empty;
      this.#search.turnTo(tile);
    } else {
      this.#motionGate.forget();
    }

    const described = new Map<number, Face>();
    const describe = async (tracks: readonly Track[]): Promise<void> => {
      for (const face of await this.#describe(frame, tracks)) described.set(face.track, face);
    };
    const tracks = await this.#tracker.advance(frame, describe);
    await describe(tracks.filter(({ id }) => !described.has(id)));
    const faces = tracks.flatMap(({ id }) => described.get(id) ?? []);
    this.#tracker.keepOnly(faces.map(({ track }) => track));

    return faces.length > 0 ? { width, height, faces } : empty;
  }

  sampleMouths(frame: ImageBitmap): MouthSample[] {
    return this.#tracker.follow(frame).map(({ id, mesh }) => ({ track: id, mouth: mouthOf(mesh) }));
  }

  async readPortrait(photo: ImageBitmap): Promise<PhotoFace[]> {
    for await (const spots of spotsIn(photo, (...search) => this.#detectIn(photo, ...search))) {
      const found = await this.#facesAt(photo, spots, MOST_FACES.tracked);
      if (found.length > 0)
        return Promise.all(found.map(({ face, mesh }) => withCrop(photo, face, mesh)));
    }
    return [];
  }

  async readGroup(photo: ImageBitmap): Promise<SeenFace[]> {
    const spots = await this.#detectIn(photo, [...searchesOf(photo)].flat());
    // One more than can be numbered, so that the caller knows that some are left out.
    const found = await this.#facesAt(photo, spots, MOST_FACES.inPhoto + 1);
    const faces = found.map(({ face }) => face);
    // A small tile can take a chin for a face.
    return faces.filter(
      ({ box }, at) =>
        !faces.slice(0, at).some((larger) => overlapOf(box, larger.box) > MOST_OVERLAP),
    );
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
    this.#secondCore.close();
  }

  async #describe(frame: ImageBitmap, tracks: readonly Track[]): Promise<Face[]> {
    const aligned = tracks.flatMap(({ id, mesh }) => {
      const one = alignFace(frame, mesh);
      return one ? { ...one, track: id } : [];
    });
    const fingerprints = await this.#fingerprintAll(aligned.map(({ pixels }) => pixels));
    return aligned.flatMap(({ face, track }, index) => {
      const fingerprint = fingerprints[index];
      return fingerprint ? { ...face, fingerprint, track } : [];
    });
  }

  async #fingerprintAll(crops: Pixels[]): Promise<(Fingerprint | null)[]> {
    const here = (some: Pixels[]): (Fingerprint | null)[] =>
      some.map((crop) => this.#fingerprinter.fingerprint(crop));
    if (crops.length < 2) return here(crops);
    const half = Math.ceil(crops.length / 2);
    const [first, rest] = [crops.slice(0, half), crops.slice(half)];
    const [there, own] = await Promise.all([
      this.#secondCore.run(
        (api) => api.fingerprint(rest),
        () => here(rest),
      ),
      Promise.resolve(first).then(here),
    ]);
    return [...own, ...there];
  }

  async #detectIn(photo: ImageBitmap, parts: readonly Box[], quarters = 0): Promise<Detection[]> {
    const found: Detection[] = [];
    for (const part of parts)
      found.push(...(await this.#detector.find(photo, part, 'near', quarters)));
    return found;
  }

  async #facesAt(photo: ImageBitmap, spots: Detection[], mostFaces: number): Promise<Fitted[]> {
    // A photo is the first frame of a camera of its own, so nothing carries over to it or from it.
    const search = { find: async () => onePerSpot(spots) };
    const tracks = await new Tracker(search, this.#landmarker, { mostFaces }).advance(photo);
    return tracks.flatMap(({ mesh }) => {
      const aligned = alignFace(photo, mesh);
      const fingerprint = aligned && this.#fingerprinter.fingerprintTwice(aligned.pixels);
      return fingerprint ? { face: { ...aligned.face, fingerprint }, mesh } : [];
    });
  }

  /**
   * A network's first run compiles its shaders or packs its weights. No face should wait for that.
   */
  async #warmUp(): Promise<void> {
    const blank = await createImageBitmap(new ImageData(320, 180));
    await this.read(blank);
    const middle = { x: 160, y: 90, size: 60, angle: 0 };
    await this.#landmarker.find(blank, middle);
    this.#landmarker.follow(blank, middle);
    blank.close();
  }
}
