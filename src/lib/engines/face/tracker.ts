/** Gives each face a track, and follows it by its mesh between the costlier detections. */
import { isSameSpot, type Region, type Size } from './geometry';
import type { Landmarker } from './landmarker';
import { regionOf, type Mesh } from './mesh';
import type { TiledSearch } from './tiled-search';

export interface Track {
  id: number;
  mesh: Mesh;
  region: Region;
}

const MAX_FACES = 8;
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
  readonly #landmarker: Pick<Landmarker, 'find' | 'follow'>;
  #tracks: Track[] = [];
  #frameSize = '';
  #readsSinceDetection = 0;
  #emptyReads = 0;

  constructor(search: Pick<TiledSearch, 'find'>, landmarker: Pick<Landmarker, 'find' | 'follow'>) {
    this.#search = search;
    this.#landmarker = landmarker;
  }

  get hasTracks(): boolean {
    return this.#tracks.length > 0;
  }

  /** The faces in the next frame, largest first. */
  async advance(frame: ImageBitmap): Promise<Track[]> {
    // A phone that is turned gives frames of another shape, where the old regions mean nothing.
    const frameSize = sizeOf(frame);
    const previous = frameSize === this.#frameSize ? this.#tracks : [];
    this.#frameSize = frameSize;

    this.#tracks = [];
    for (const { id, region } of previous) this.#keep(this.#landmarker.follow(frame, region), id);

    const isFollowingAll = this.hasTracks && this.#tracks.length === previous.length;
    if (++this.#readsSinceDetection >= READS_PER_DETECTION || !isFollowingAll) {
      this.#readsSinceDetection = 0;
      await this.#findNewFaces(frame);
    }
    this.#tracks = this.#tracks.sort(largestFirst).slice(0, MAX_FACES);
    return this.#tracks;
  }

  /**
   * The tracked faces in a frame between two reads, by the mesh model alone. It changes no track, so
   * what a read finds never depends on it.
   */
  follow(frame: ImageBitmap): Pick<Track, 'id' | 'mesh'>[] {
    if (sizeOf(frame) !== this.#frameSize) return [];
    return this.#tracks.flatMap(({ id, region }) => {
      const mesh = this.#landmarker.follow(frame, region);
      return mesh && isSameSpot(regionOf(mesh), region) ? { id, mesh } : [];
    });
  }

  end(id: number): void {
    this.#tracks = this.#tracks.filter((track) => track.id !== id);
  }

  forget(): void {
    this.#tracks = [];
    this.#emptyReads = 0;
  }

  async #findNewFaces(frame: ImageBitmap): Promise<void> {
    const tracked = this.#tracks.map(({ region }) => region);
    for (const detection of this.#search.find(frame, tracked).slice(0, MAX_FACES)) {
      if (!this.#isTracked(detection)) this.#keep(await this.#landmarker.find(frame, detection));
    }
    if (this.hasTracks) this.#emptyReads = 0;
    else if (this.#emptyReads++ % EMPTY_READS_PER_CLOSE_UP === 0) {
      this.#keep(await this.#landmarker.find(frame, closeUpOf(frame)));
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
