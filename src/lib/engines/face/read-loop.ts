import type { FrameSource } from '$lib/platform/device/frames';
import { sleepUntil } from '$lib/platform/time/clock';
import { readWithMouths } from './read-with-mouths';
import type { FaceReader } from './reader';
import type { MouthSample, Reading } from './reading';

/** How soon to look again when the camera has nothing new. */
const POLL_MS = 25;
/** With no fresh frame for this long, what was last seen can't be trusted. */
const STALL_MS = 700;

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
    const nextReadAt = (): number => at + watcher.interval();
    if (mouthMs) {
      const jobs = { read: () => read(frame, at), sampleMouths };
      const times = { readAt: at, wantedEveryMs: mouthMs, nextReadAt, readMs: () => readMs };
      await readWithMouths(frames, { ...jobs, ...times }, signal);
    } else {
      await read(frame, at);
      await sleepUntil(nextReadAt());
    }
    waitingSince = performance.now();
  }
}
