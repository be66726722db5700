/** The calls that pass between the page and the face worker. reader.ts says what each does. */
import type { Backend, MouthSample, PhotoFace, Reading, SeenFace } from './reading';

/** Every answer names the back end, which can change during any call. */
export type WorkerReply<T> = Promise<{ backend: Backend; value: T }>;

export interface WorkerApi {
  start(
    modelsUrl: string,
    wanted: Backend | undefined,
    onProgress: (share: number) => void,
  ): WorkerReply<void>;
  read(frame: ImageBitmap): WorkerReply<Reading | null>;
  sampleMouths(frame: ImageBitmap): WorkerReply<MouthSample[] | null>;
  readPortrait(photo: ImageBitmap): WorkerReply<PhotoFace[]>;
  readGroup(photo: ImageBitmap): WorkerReply<SeenFace[]>;
  forget(): WorkerReply<unknown>;
}
