/** How many reads a second does Whisper mode make? */
import { expect, type Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { caption, field, tap } from '../../tests/support/journeys';
import type { Studio } from './names';
import { withCamera, type Phone } from './phone';

const COUNT_SECONDS = 5;

async function readsASecond(page: Page): Promise<string> {
  const reads = (): Promise<number> => page.evaluate('reelLog.reads.length');
  const [before, start] = [await reads(), performance.now()];
  await sleep(COUNT_SECONDS * 1000);
  return (((await reads()) - before) / ((performance.now() - start) / 1000)).toFixed(1);
}

/** Opens Whisper mode, and waits until the face in view has been decided. */
async function settle(page: Page): Promise<void> {
  await tap(page, 'Whisper');
  await expect(caption(page)).toContainText('your neighbour', { timeout: 60_000 });
}

export async function measurePace(phone: Phone, film: Studio): Promise<void> {
  await withCamera(phone, film([{ clip: 'talker-a-2.mpg', seconds: 3 }]), async (page) => {
    await page.goto('app/');
    await settle(page);
    const usual = await readsASecond(page);

    await page.goto('app/settings/recognition/');
    await field(page, 'Battery saver').check();
    await settle(page);
    const saving = await readsASecond(page);

    // A headless page is never hidden, so it is told that it is. Its camera keeps running.
    await page.evaluate(`Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'))`);
    console.log(
      `Reads a second: ${usual}, with Battery saver ${saving}, while hidden ${await readsASecond(page)}`,
    );
  });
}
