import pLimit from 'p-limit';
import type { FrameSource } from '$lib/platform/device/frames';
import { sleepUntil } from '$lib/platform/time/clock';

/**
 * Only a read notices a swap, so mouths hold one back by this much, or a slow one by its own
 * length.
 */
const MAX_READ_DELAY_MS = 200;
/**
 * A mouth sample costs over a quarter of a read, so a slow phone has time for fewer than were asked
 * for.
 */
const MOST_SAMPLES_PER_READ = 3.7;

export interface MouthSchedule {
  /** When the read's frame was taken. */
  readAt: number;
  wantedEveryMs: number;
  /** When the next read is due, and how long the latest took. Both change as this read ends. */
  nextReadAt: () => number;
  readMs: () => number;
  read: () => Promise<void>;
  sampleMouths: (frame: ImageBitmap, at: number) => Promise<void>;
}

/**
 * One read, and the mouth samples up to the next. A read lasts as long as a syllable, so frames are
 * taken at an even pace all through it, and wait their turn. It ends on the first beat that finds
 * the reader free and the next read due.
 */
export async function readWithMouths(
  frames: FrameSource,
  schedule: MouthSchedule,
  signal: AbortSignal,
): Promise<void> {
  const { readAt, wantedEveryMs, nextReadAt, readMs, read, sampleMouths } = schedule;
  const everyMs = Math.max(wantedEveryMs, readMs() / MOST_SAMPLES_PER_READ);
  const sinceDue = (): number => performance.now() - nextReadAt();
  const isOver = (): boolean =>
    signal.aborted || (sinceDue() > MAX_READ_DELAY_MS && performance.now() > readAt + 2 * readMs());

  const inTurn = pLimit(1);
  const isIdle = (): boolean => inTurn.activeCount + inTurn.pendingCount === 0;
  const jobs: Promise<void>[] = [];
  function enqueue(job: () => Promise<void>): void {
    const done = inTurn(job);
    jobs.push(done);
    // A failure is thrown below, where the jobs are awaited.
    done.catch(() => undefined);
  }

  enqueue(read);
  for (let beat = 1; ; beat++) {
    await sleepUntil(readAt + beat * everyMs);
    if (isOver() || (isIdle() && sinceDue() > -everyMs / 2)) break;
    const at = performance.now();
    const frame = await frames.takeFresh();
    if (!frame) continue;
    enqueue(async () => {
      if (isOver()) frame.close();
      else await sampleMouths(frame, at).finally(() => frame.close());
    });
  }
  await Promise.all(jobs);
}
