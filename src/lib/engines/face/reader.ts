import type { Backend, MouthSample, PhotoFace, Reading, SeenFace } from './reading';

/** The face pipeline as the app sees it. Each call takes over its bitmap and closes it. */
export interface FaceReader {
  /** The back end in use now. */
  readonly backend: Backend;
  /**
   * Finds, follows and fingerprints every face in a camera frame. Null means that the frame or the
   * result can't be trusted (no pixels, a lost WebGL context), and that all tracks have ended.
   */
  read(frame: ImageBitmap): Promise<Reading | null>;
  /** The mouths of the faces that the last read found, at a fraction of its cost. Null as above. */
  sampleMouths(frame: ImageBitmap): Promise<MouthSample[] | null>;
  /** The faces in a still photo, largest first. Independent of every other photo and frame. */
  readPortrait(photo: ImageBitmap): Promise<PhotoFace[]>;
  /** Every face in a group photo, small ones too, largest first. It makes no crops. */
  readGroup(photo: ImageBitmap): Promise<SeenFace[]>;
  /** Ends all tracks, for when the camera changes. */
  forget(): Promise<void>;
  /** Stops the worker. */
  close(): void;
}

export interface ReaderOptions {
  /** The URL of the folder that holds the prepared models, ending in a slash. */
  modelsUrl: string;
  /** Asks for a back end, software WebGL included. One that fails its check still gives way. */
  backend?: Backend;
  /** From 0 to 1, by bytes received. */
  onProgress?: (share: number) => void;
}
