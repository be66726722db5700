/**
 * Chooses where a camera's frames are searched. The detector sees a shrunken picture, so far faces
 * are looked for in one corner at a time, a different one with each search.
 */
import { onePerSpot, wholeOf, type Region, type Size } from '../geometry';
import { MUCH_NEARER, type Box } from '../reading';
import { reachIn, type Detection, type Detector } from './detector';
import { gridOf, tileOf } from './tiles';

/** A narrower face has too few pixels to be named, so a small frame needs no tiles. */
const NARROWEST_WANTED = 44;

export class TiledSearch {
  readonly #detector: Pick<Detector, 'find'>;
  #turn = 0;

  constructor(detector: Pick<Detector, 'find'>) {
    this.#detector = detector;
  }

  /** Makes this tile the next one to be searched. */
  turnTo(tile: number): void {
    this.#turn = tile;
  }

  /** Where faces may be, the near ones first. */
  async find(frame: ImageBitmap, tracked: readonly Region[]): Promise<Detection[]> {
    const near = await this.#detector.find(frame, wholeOf(frame));
    const reach = reachIn(frame);
    // Beside such a face, a far one could never be the face in question.
    const isNear = ({ size }: Region): boolean => size >= MUCH_NEARER * reach;
    if (reach <= NARROWEST_WANTED || [...tracked, ...near].some(isNear)) return near;
    return onePerSpot([
      ...near,
      ...(await this.#detector.find(frame, tileOf(frame, this.#turn++), 'far')),
    ]);
  }
}

/**
 * Where a still photo is searched, until a face is found: all of it, and then ever smaller tiles.
 */
export function* searchesOf(photo: Size): Generator<Box[]> {
  for (let share = 1; ; share /= 2) {
    yield gridOf(photo, share);
    if (reachIn({ width: photo.width * share, height: photo.height * share }) <= NARROWEST_WANTED)
      return;
  }
}
