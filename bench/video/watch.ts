import { expect, type Page } from '@playwright/test';
import { caption, spokenLines, tap, type SpokenLine } from '../../tests/support/journeys';

export interface Read {
  scene: number;
  /** The state of each ring after this read. */
  rings: string[];
  /** How many lines had been spoken by then. */
  lines: number;
}

export interface Viewing {
  reads: Read[];
  appearedAt: Record<number, number>;
  spoken: SpokenLine[];
}

/** Watches the reel in Whisper mode, from its start until its last scene. */
export async function watchReel(page: Page, sceneCount: number): Promise<Viewing> {
  // The first visit loads the models, so that the second sees the reel from its start.
  await page.goto('app/');
  await tap(page, 'Whisper');
  await expect(caption(page)).toBeVisible({ timeout: 60_000 });
  await tap(page, 'Leave Whisper mode');
  await expect(page.locator('video')).toBeHidden();
  await page.evaluate('reelLog.clear()');
  await tap(page, 'Whisper');

  const reachedEnd = (): Promise<boolean> =>
    page.evaluate(`reelLog.reads.some((read) => read.scene === ${sceneCount - 1})`);
  await expect.poll(reachedEnd, { timeout: 300_000, intervals: [250] }).toBe(true);
  const log = await page.evaluate<Omit<Viewing, 'spoken'>>(
    '({ reads: reelLog.reads, appearedAt: reelLog.appearedAt })',
  );
  return { ...log, spoken: await spokenLines(page) };
}
