/** Processor time as Linux's scheduler counts it: to the nanosecond, for each thread. */
import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';

/** A page and its workers run in a renderer, and their WebGL in the GPU's process. */
const WORKING_PROCESSES = ['renderer', 'GPU'];

/** Undefined if the thread or its process has just ended. */
function unlessEnded<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

/**
 * Gives a lap timer: each call returns the milliseconds for which the browser's threads have run
 * since the last. They include the workers, the garbage collector's helpers and the compilers.
 */
export async function watchProcessorTime(page: Page): Promise<() => number> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
  await session?.detach();
  const processes = processInfo.filter(({ type }) => WORKING_PROCESSES.includes(type));
  const countedMs = new Map<string, number>();

  function lap(): number {
    let lapMs = 0;
    for (const { id } of processes) {
      for (const thread of unlessEnded(() => readdirSync(`/proc/${id}/task`)) ?? []) {
        const stats = unlessEnded(() =>
          readFileSync(`/proc/${id}/task/${thread}/schedstat`, 'utf8'),
        );
        if (!stats) continue;
        const ranMs = parseInt(stats) / 1e6;
        lapMs += ranMs - (countedMs.get(thread) ?? 0);
        countedMs.set(thread, ranMs);
      }
    }
    return lapMs;
  }

  if (lap() === 0)
    throw new Error("Processor time is read from Linux's /proc, which has none here.");
  return lap;
}
