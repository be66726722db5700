import type { FrameSource } from '$lib/device/frames';
import type { FaceReader } from '$lib/face/reader';
import type { Reading } from '$lib/face/reading';

/** How soon to look again when the camera has nothing new. */
const POLL_MS = 25;
/** With no fresh frame for this long, what was last seen can't be trusted. */
const STALL_MS = 700;

export interface Watcher {
  /** Milliseconds from the start of one read to the start of the next. */
  interval(): number;
  see(reading: Reading, at: number): void;
  /** The video froze, or the pipeline lost its footing. */
  loseSight(at: number): void;
}

/** Reads the newest frame again and again until `signal` aborts. Frames never queue. */
export async function runReadLoop(
  frames: FrameSource,
  reader: Pick<FaceReader, 'read'>,
  watcher: Watcher,
  signal: AbortSignal,
): Promise<void> {
  let waitingSince = performance.now();
  while (!signal.aborted) {
    const at = performance.now();
    const frame = await frames.takeFresh();
    const reading = frame && (await reader.read(frame));
    if (signal.aborted) return;

    if (reading) watcher.see(reading, at);
    else if (frame || at - waitingSince > STALL_MS) watcher.loseSight(performance.now());

    const pause = frame ? at + watcher.interval() - performance.now() : POLL_MS;
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (frame) waitingSince = performance.now();
  }
}
