import { SHOTS, type Shot } from '$lib/core/people/shots';
import { faceModels } from '$lib/engines/face/face-models.svelte';
import { runReadLoop } from '$lib/engines/face/read-loop';
import { framesOf } from '$lib/platform/device/frames';
import {
  framingFault,
  isSamePicture,
  judgePhoto,
  majorityOf,
  type FramingFault,
  type PhotoRefusal,
} from './judge-photo';
import { openPhotoFile, type FileRefusal } from './photo-file';

const PREVIEW_INTERVAL_MS = 400;

export interface Refused {
  because: PhotoRefusal | FileRefusal | 'enough' | 'same-picture' | 'somebody-else' | 'outvoted';
  /** The file's name, if it was one. */
  file?: string;
}

/** Gathers one person's photos. If the models fail, `faceModels.status` says so. */
export class PhotoSession {
  shots = $state.raw<readonly Shot[]>([]);
  refused = $state.raw<Refused[]>([]);
  busy = $state(false);
  /** What a photo taken now would be like. */
  preview = $state<FramingFault | 'good'>();

  /** Shots of somebody else than in `shots`. Should they come to be the most, they take their place. */
  #outvoted: Shot[] = [];

  constructor(
    shots: readonly Shot[] = [],
    private readonly onchange?: (shots: readonly Shot[]) => Promise<void>,
  ) {
    this.shots = shots;
  }

  get hasEnough(): boolean {
    return this.shots.length >= SHOTS.min;
  }

  async watch(video: HTMLVideoElement, signal: AbortSignal): Promise<void> {
    const loseSight = (): void => (this.preview = undefined);
    signal.addEventListener('abort', loseSight);
    try {
      await runReadLoop(
        framesOf(video, signal),
        await faceModels.reader(),
        {
          interval: () => PREVIEW_INTERVAL_MS,
          see: ({ faces }) => (this.preview = framingFault(faces) ?? 'good'),
          loseSight,
        },
        signal,
      );
    } catch (error) {
      faceModels.giveUp(error);
    }
  }

  take(video: HTMLVideoElement): Promise<void> {
    return this.#consider([{ open: () => createImageBitmap(video) }]);
  }

  addFiles(files: readonly File[]): Promise<void> {
    return this.#consider(
      files.map((file) => ({ file: file.name, open: () => openPhotoFile(file) })),
    );
  }

  remove(shot: Shot): Promise<void> {
    return this.#keep(this.shots.filter((other) => other !== shot));
  }

  async #consider(
    photos: { file?: string; open: () => Promise<ImageBitmap | FileRefusal> }[],
  ): Promise<void> {
    this.busy = true;
    this.refused = [];
    try {
      const reader = await faceModels.reader();
      const judged: { shot: Shot; file?: string }[] = [];
      const before = this.shots;
      for (const { file, open } of photos) {
        const photo = this.shots.length < SHOTS.max ? await open() : 'enough';
        const shot =
          typeof photo === 'string' ? photo : await judgePhoto(await reader.examine(photo));
        const pool = [...this.shots, ...this.#outvoted];
        if (typeof shot === 'string') this.#refuse(shot, file);
        // Somebody who sits still gives the camera the same face twice, and has done nothing wrong.
        else if (file && pool.some((other) => isSamePicture(other, shot)))
          this.#refuse('same-picture', file);
        else {
          judged.push({ shot, file });
          await this.#vote([...pool, shot]);
        }
      }
      for (const { shot, file } of judged)
        if (!this.shots.includes(shot)) this.#refuse('somebody-else', file);
      if (before.some((shot) => this.#outvoted.includes(shot))) this.#refuse('outvoted');
    } catch (error) {
      faceModels.giveUp(error);
    } finally {
      this.busy = false;
    }
  }

  #refuse(because: Refused['because'], file?: string): void {
    this.refused = [...this.refused, { because, file }];
  }

  async #vote(pool: readonly Shot[]): Promise<void> {
    const majority = majorityOf(pool);
    this.#outvoted = pool.filter((shot) => !majority.includes(shot));
    await this.#keep(majority.slice(0, SHOTS.max));
  }

  async #keep(shots: readonly Shot[]): Promise<void> {
    this.shots = shots;
    await this.onchange?.(shots);
  }
}
