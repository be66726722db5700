import { expect, type Page } from '@playwright/test';
import { caption, tap } from '../../tests/support/journeys';

export interface Read {
  /** When its frame was taken, by the page's clock. */
  at: number;
  scene: number;
  /** The state of each ring after this read. */
  rings: string[];
  /** How many lines had been spoken by then. */
  lines: number;
}

export const readsOf = (page: Page): Promise<Read[]> => page.evaluate('reelLog.reads');

/** Opens Whisper mode on the reel's first frame, and logs from there. */
export async function startWatching(page: Page): Promise<void> {
  await page.evaluate('reelLog.clear()');
  await tap(page, 'Whisper');
}

export async function stopWatching(page: Page): Promise<void> {
  await tap(page, 'Leave Whisper mode');
  await expect(page.locator('video')).toBeHidden();
}

/** A first visit, so that later ones miss none of the reel while the models load. */
export async function loadModels(page: Page): Promise<void> {
  await page.goto('app/');
  await startWatching(page);
  await expect(caption(page)).toBeVisible({ timeout: 60_000 });
  await stopWatching(page);
}

/** The reel loops, so a machine that is too busy to see a scene gets another chance at it. */
export async function watchUntil(
  page: Page,
  isEnough: (reads: Read[]) => boolean,
  timeout = 20_000,
): Promise<Read[]> {
  await expect
    .poll(async () => isEnough(await readsOf(page)), { timeout, intervals: [500] })
    // What is still missing then is for the caller to judge.
    .toBe(true)
    .catch(() => {});
  return readsOf(page);
}
