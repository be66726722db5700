import type { FrameSource } from '$lib/platform/device/frames';
import type { FaceReader } from './reader';
import type { MouthSample, Reading } from './reading';

/** How soon to look again when the camera has nothing new. */
const POLL_MS = 25;
/** With no fresh frame for this long, what was last seen can't be trusted. */
const STALL_MS = 700;
/** Only a read notices a swap, so mouths hold one back by this much, or a slow one by its own length. */
const MAX_READ_DELAY_MS = 200;
/** A slow phone can't glance at more frames than this for each read's length, so it takes fewer. */
const BEATS_PER_READ = 3.7;

type Reader = Pick<FaceReader, 'read' | 'sampleMouths'>;

export interface Watcher {
  /** Milliseconds from the start of one read to the start of the next. */
  interval(): number;
  /** Milliseconds between mouth samples, or null while mouths don't matter. */
  mouthInterval?(): number | null;
  see(reading: Reading, at: number): void;
  /** `at` is when the frame was taken, which may be well before the `tookMs` spent on it. */
  addMouthSamples?(samples: MouthSample[], at: number, tookMs: number): void;
  /** The video froze, or the pipeline lost its footing. */
  loseSight(at: number): void;
}

/** Timers drop the fraction of a millisecond, and so would wake early. */
const sleepUntil = (time: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, Math.ceil(time - performance.now())));

/** Reads the newest frame again and again until `signal` aborts. A frame never waits to be read. */
export async function runReadLoop(
  frames: FrameSource,
  reader: Reader,
  watcher: Watcher,
  signal: AbortSignal,
): Promise<void> {
  let readMs = 0;

  async function read(frame: ImageBitmap, at: number): Promise<void> {
    const reading = await reader.read(frame);
    readMs = performance.now() - at;
    if (signal.aborted) return;
    if (reading) watcher.see(reading, at);
    else watcher.loseSight(performance.now());
  }

  async function sampleMouths(frame: ImageBitmap, at: number): Promise<void> {
    const startedAt = performance.now();
    const samples = await reader.sampleMouths(frame);
    if (signal.aborted) return;
    if (samples) watcher.addMouthSamples?.(samples, at, performance.now() - startedAt);
    else watcher.loseSight(performance.now());
  }

  /**
   * A read lasts as long as a syllable, so frames are taken at an even pace all through it, and
   * wait their turn for a glance. The next read takes the first beat that finds the reader free.
   */
  async function readWithMouths(
    frame: ImageBitmap,
    readAt: number,
    everyMs: number,
  ): Promise<void> {
    const sinceDue = (): number => performance.now() - readAt - watcher.interval();
    const isOver = (): boolean =>
      signal.aborted || (sinceDue() > MAX_READ_DELAY_MS && performance.now() > readAt + 2 * readMs);
    const held: ImageBitmap[] = [];
    let work = Promise.resolve();
    let jobs = 0;
    function enqueue(job: () => Promise<void> | void): void {
      jobs++;
      work = work.then(job).finally(() => jobs--);
      // A failure is thrown below, where the work is awaited.
      work.catch(() => {});
    }

    enqueue(() => read(frame, readAt));
    for (let beat = 1; ; beat++) {
      await sleepUntil(readAt + beat * everyMs);
      if (isOver() || (jobs === 0 && sinceDue() > -everyMs / 2)) break;
      const at = performance.now();
      const next = await frames.takeFresh();
      if (!next) continue;
      held.push(next);
      enqueue(() => (isOver() ? undefined : sampleMouths(next, at)));
    }
    await work.finally(() => held.forEach((bitmap) => bitmap.close()));
  }

  let waitingSince = performance.now();
  while (!signal.aborted) {
    const at = performance.now();
    const frame = await frames.takeFresh();
    if (!frame) {
      if (!signal.aborted && at - waitingSince > STALL_MS) watcher.loseSight(performance.now());
      await sleepUntil(at + POLL_MS);
      continue;
    }

    const mouthMs = watcher.mouthInterval?.();
    if (mouthMs) await readWithMouths(frame, at, Math.max(mouthMs, readMs / BEATS_PER_READ));
    else await read(frame, at).then(() => sleepUntil(at + watcher.interval()));
    waitingSince = performance.now();
  }
}
