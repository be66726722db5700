/** Gives each face a track, and follows it by its mesh between the costlier detections. */
import { isSameSpot, type Region, type Size } from '../geometry';
import { MOST_FACES } from '../reading';
import type { Detection } from './detector';
import type { Landmarker } from './landmarker';
import { regionOf, type Mesh } from './mesh';
import type { TiledSearch } from './tiled-search';

export interface Track {
  id: number;
  mesh: Mesh;
  region: Region;
}

export interface TrackerOptions {
  mostFaces?: number;
  /** How often new faces are looked for while the known ones are being followed. */
  readsPerDetection?: number;
}

/** At six reads a second, somebody who joins is found within half a second. */
const READS_PER_DETECTION = 3;
/** A face that overflows the frame is rare, so not every empty frame is searched for one. */
const EMPTY_READS_PER_CLOSE_UP = 2;

/** Shared by all trackers, so that a number is not used again after a change of back end. */
let nextId = 1;

const sizeOf = ({ width, height }: Size): string => `${width}×${height}`;

const largestFirst = (a: Track, b: Track): number => b.region.size - a.region.size;

/** Where a face would be that is too near for the full-range detector. */
const closeUpOf = ({ width, height }: Size): Region => ({
  x: width / 2,
  y: height / 2,
  size: 0.8 * Math.min(width, height),
  angle: 0,
});

export class Tracker {
  readonly #search: Pick<TiledSearch, 'find'>;
  readonly #landmarker: Pick<Landmarker, 'find' | 'findCloseUp' | 'follow'>;
  readonly #mostFaces: number;
  readonly #readsPerDetection: number;
  #tracks: Track[] = [];
  #frameSize = '';
  #readsSinceDetection = 0;
  #emptyReads = 0;

  constructor(
    search: Pick<TiledSearch, 'find'>,
    landmarker: Pick<Landmarker, 'find' | 'findCloseUp' | 'follow'>,
    {
      mostFaces = MOST_FACES.tracked,
      readsPerDetection = READS_PER_DETECTION,
    }: TrackerOptions = {},
  ) {
    this.#search = search;
    this.#landmarker = landmarker;
    this.#mostFaces = mostFaces;
    this.#readsPerDetection = readsPerDetection;
  }

  get hasTracks(): boolean {
    return this.#tracks.length > 0;
  }

  /**
   * The faces in the next frame, largest first. `meanwhile` gets those already known, while new
   * ones are looked for.
   */
  async advance(
    frame: ImageBitmap,
    meanwhile?: (followed: Track[]) => Promise<void>,
  ): Promise<Track[]> {
    // A phone that is turned gives frames of another shape, where the old regions mean nothing.
    const frameSize = sizeOf(frame);
    const previous = frameSize === this.#frameSize ? this.#tracks : [];
    this.#frameSize = frameSize;

    this.#tracks = [];
    const search = (): Promise<Detection[]> =>
      this.#search.find(
        frame,
        previous.map(({ region }) => region),
      );
    const isDue = ++this.#readsSinceDetection >= this.#readsPerDetection;

    const follow = async (): Promise<void> => {
      // Lets the search go out to the second core first.
      await Promise.resolve();
      for (const { id, region } of previous) this.#keep(this.#landmarker.follow(frame, region), id);
      await meanwhile?.(this.#tracks);
    };
    const [detections] = await Promise.all([isDue ? search() : undefined, follow()]);

    const isFollowingAll = this.hasTracks && this.#tracks.length === previous.length;
    if (isDue || !isFollowingAll) {
      this.#readsSinceDetection = 0;
      await this.#findNewFaces(frame, detections ?? (await search()));
    }
    this.#tracks = this.#tracks.sort(largestFirst).slice(0, this.#mostFaces);
    return this.#tracks;
  }

  /**
   * The tracked faces in a frame between two reads, by the mesh model alone. It changes no track,
   * so what a read finds never depends on it.
   */
  follow(frame: ImageBitmap): Pick<Track, 'id' | 'mesh'>[] {
    if (sizeOf(frame) !== this.#frameSize) return [];
    return this.#tracks.flatMap(({ id, region }) => {
      const mesh = this.#landmarker.follow(frame, region);
      return mesh && isSameSpot(regionOf(mesh), region) ? { id, mesh } : [];
    });
  }

  keepOnly(ids: readonly number[]): void {
    this.#tracks = this.#tracks.filter(({ id }) => ids.includes(id));
  }

  forget(): void {
    this.#tracks = [];
    this.#emptyReads = 0;
  }

  async #findNewFaces(frame: ImageBitmap, detections: readonly Detection[]): Promise<void> {
    const followed = this.#tracks.length;
    for (const detection of detections.slice(0, 2 * this.#mostFaces)) {
      // Some detections are no faces, so they don't count towards the most.
      if (this.#tracks.length - followed === this.#mostFaces) break;
      if (!this.#isTracked(detection)) this.#keep(await this.#landmarker.find(frame, detection));
    }
    if (this.hasTracks) this.#emptyReads = 0;
    else if (this.#emptyReads++ % EMPTY_READS_PER_CLOSE_UP === 0) {
      this.#keep(await this.#landmarker.findCloseUp(frame, closeUpOf(frame)));
    }
  }

  /** Two meshes can settle on one face, as when people cross. The first keeps it. */
  #keep(mesh: Mesh | null, id?: number): void {
    if (!mesh) return;
    const region = regionOf(mesh);
    if (!this.#isTracked(region)) this.#tracks.push({ id: id ?? nextId++, mesh, region });
  }

  #isTracked(region: Region): boolean {
    return this.#tracks.some((track) => isSameSpot(track.region, region));
  }
}
