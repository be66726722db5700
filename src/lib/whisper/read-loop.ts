import type { FrameSource } from '$lib/device/frames';
import type { FaceReader } from '$lib/face/reader';
import type { Glimpse, Reading } from '$lib/face/reading';

/** How soon to look again when the camera has nothing new. */
const POLL_MS = 25;
const GLANCE_POLL_MS = 8;
/** With no fresh frame for this long, what was last seen can't be trusted. */
const STALL_MS = 700;
/** Syllables come four or five a second, and each needs about three samples to show. */
const SLOWEST_SAMPLE_MS = 1000 / 15;
/** The longest that a read waits for mouth samples to catch up. Only a read notices a swap. */
const MAX_READ_DELAY_MS = 130;

type Reader = Pick<FaceReader, 'read' | 'glance'>;

export interface Watcher {
  /** Milliseconds from the start of one read to the start of the next. */
  interval(): number;
  /** Milliseconds between mouth samples, or null while mouths don't matter. */
  glanceInterval?(): number | null;
  see(reading: Reading, at: number): void;
  glimpse?(glimpses: Glimpse[], at: number): void;
  /** The video froze, or the pipeline lost its footing. */
  loseSight(at: number): void;
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Reads the newest frame again and again until `signal` aborts. Frames never queue. */
export async function runReadLoop(
  frames: FrameSource,
  reader: Reader,
  watcher: Watcher,
  signal: AbortSignal,
): Promise<void> {
  /** Fills the wait after a read with mouth samples, of which that read gave the first. */
  async function glanceAfter(readAt: number, everyMs: number): Promise<void> {
    const nextRead = readAt + watcher.interval();
    for (let samples = 1; ;) {
      const now = performance.now();
      const due = Math.max(now, readAt + samples * everyMs);
      const isBehind = Math.max(now, nextRead) > readAt + samples * SLOWEST_SAMPLE_MS;
      if (due >= nextRead + (isBehind ? MAX_READ_DELAY_MS : 0)) return;
      if (due > now) await sleep(due - now);
      if (signal.aborted) return;

      const at = performance.now();
      const frame = await frames.takeFresh();
      const glimpses = frame && (await reader.glance(frame));
      if (signal.aborted) return;
      if (glimpses) {
        watcher.glimpse?.(glimpses, at);
        samples++;
      } else if (frame) return watcher.loseSight(performance.now());
      else await sleep(GLANCE_POLL_MS);
    }
  }

  let waitingSince = performance.now();
  while (!signal.aborted) {
    const at = performance.now();
    const frame = await frames.takeFresh();
    const reading = frame && (await reader.read(frame));
    if (signal.aborted) return;

    if (reading) watcher.see(reading, at);
    else if (frame || at - waitingSince > STALL_MS) watcher.loseSight(performance.now());

    const glanceMs = reading && watcher.glanceInterval?.();
    if (glanceMs) await glanceAfter(at, glanceMs);
    await sleep(frame ? at + watcher.interval() - performance.now() : POLL_MS);
    if (frame) waitingSince = performance.now();
  }
}
