import { SHOTS, type Shot } from '$lib/core/people/faces/shots';
import { faceModels } from '$lib/engines/face/face-models.svelte';
import { runReadLoop } from '$lib/engines/face/read-loop';
import type { Face, PhotoFace } from '$lib/engines/face/reading';
import { framesOf } from '$lib/platform/device/frames';
import { openPhotoFile, type FileRefusal } from '$lib/ui/pictures/photo-file';
import { GuidedViews, type GuidedView } from './guided-views';
import {
  framingFault,
  isSamePicture,
  judgePhoto,
  majorityOf,
  type FramingFault,
  type PhotoRefusal,
} from './judge-photo';

const PREVIEW_INTERVAL_MS = 300;

export interface Refused {
  because:
    | PhotoRefusal
    | FileRefusal
    | 'enough'
    | 'same-picture'
    | 'near-copy'
    | 'somebody-else'
    | 'outvoted';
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

  /** The view that the camera will take by itself next. */
  wanted = $state<GuidedView>();
  #views: GuidedViews | undefined;
  /**
   * The shots that show somebody other than the person in `shots`. If they become the majority,
   * they replace `shots`.
   */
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
          see: ({ faces }) => this.#see(faces, video),
          loseSight,
        },
        signal,
      );
    } catch (error) {
      faceModels.giveUp(error);
    }
  }

  async take(video: HTMLVideoElement): Promise<void> {
    const [face] = await this.#consider([{ open: () => createImageBitmap(video) }]);
    if (face && this.#views) this.#views.noteShot(face);
    else if (face) this.#views = new GuidedViews(face);
    this.wanted = this.shots.length < SHOTS.max ? this.#views?.wanted : undefined;
  }

  async addFiles(files: readonly File[]): Promise<void> {
    this.#stopGuiding();
    await this.#consider(
      files.map((file) => ({ file: file.name, open: () => openPhotoFile(file) })),
    );
  }

  remove(shot: Shot): Promise<void> {
    this.#stopGuiding();
    return this.#keep(this.shots.filter((other) => other !== shot));
  }

  #stopGuiding(): void {
    this.#views = undefined;
    this.wanted = undefined;
  }

  #see(faces: readonly Face[], video: HTMLVideoElement): void {
    this.preview = framingFault(faces) ?? 'good';
    const isFree = this.wanted && !this.busy && !document.querySelector('dialog[open]');
    if (!this.#views?.isSteadyOn(isFree && this.preview === 'good' ? faces[0] : undefined)) return;
    // The user didn't ask for this shot, so its refusal needs no message.
    void this.take(video).then(() => (this.refused = []));
  }

  /** Judges the photos, keeps the good ones, and returns the faces in those that were kept. */
  async #consider(
    photos: { file?: string; open: () => Promise<ImageBitmap | FileRefusal> }[],
  ): Promise<PhotoFace[]> {
    this.busy = true;
    this.refused = [];
    try {
      const reader = await faceModels.reader();
      const judged: { shot: Shot; faces: PhotoFace[]; file?: string }[] = [];
      const before = this.shots;
      for (const { file, open } of photos) {
        const photo = this.shots.length < SHOTS.max ? await open() : 'enough';
        const faces = typeof photo === 'string' ? [] : await reader.readPortrait(photo);
        const shot = typeof photo === 'string' ? photo : await judgePhoto(faces);
        const pool = [...this.shots, ...this.#outvoted];
        if (typeof shot === 'string') this.#refuse(shot, file);
        else if (file && pool.some((other) => isSamePicture(other, shot)))
          this.#refuse('same-picture', file);
        else if (!file && faces.some((face) => this.#views?.hasNearCopyOf(face)))
          this.#refuse('near-copy');
        else {
          judged.push({ shot, faces, file });
          await this.#vote([...pool, shot]);
        }
      }
      for (const { shot, file } of judged)
        if (!this.shots.includes(shot)) this.#refuse('somebody-else', file);
      if (before.some((shot) => this.#outvoted.includes(shot))) {
        this.#refuse('outvoted');
        this.#stopGuiding();
      }
      return judged.filter(({ shot }) => this.shots.includes(shot)).flatMap(({ faces }) => faces);
    } catch (error) {
      faceModels.giveUp(error);
      return [];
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
