/** How soon does Whisper mode give the line, and how often does it read and sample mouths? */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { field, spoken, spokenLines } from '../../tests/support/journeys';
import { judge } from '../harness/report';
import { LINE, talker, WALL } from './names';
import { withCamera, type Phone, type ReelMaker } from './phone';
import { loadModels, readsOf, startWatching, stopWatching, watchUntil, type Read } from './watch';

const MAX_SECONDS_TO_LINE = 1.5;
const MEETINGS = 3;
const LEAST_SAMPLES_A_SECOND = 15;
const COUNT_SECONDS = 4;

const hasSpoken = (reads: Read[]): boolean => reads.some(({ lines }) => lines > 0);

/**
 * From the last read that didn't see the face, as if it had appeared just too late for that one.
 */
async function secondsToLine(page: Page): Promise<number> {
  // A fresh page, since Halo repeats no line within a meeting.
  await loadModels(page);
  await startWatching(page);
  const reads = await watchUntil(page, hasSpoken);
  const [line] = await spokenLines(page);
  await stopWatching(page);
  const lastEmpty = reads[reads.findIndex(({ scene }) => scene > 0) - 1];
  return ((line?.at ?? NaN) - (lastEmpty?.at ?? NaN)) / 1000;
}

async function ratesIn(page: Page): Promise<{ reads: number; samples: number }> {
  const from = await page.evaluate(() => performance.now());
  // The extra second lets the last read reach the log.
  await sleep((COUNT_SECONDS + 1) * 1000);
  const perSecond = (events: { at: number }[]): number =>
    events.filter(({ at }) => at >= from && at < from + COUNT_SECONDS * 1000).length /
    COUNT_SECONDS;
  const reads = perSecond(await readsOf(page));
  return { reads, samples: reads + perSecond(await page.evaluate('reelLog.mouthSamples')) };
}

/**
 * Opens Whisper mode with a setting on or off, and waits until the face in view has been decided.
 */
async function settleWith(page: Page, setting: string, isOn: boolean): Promise<void> {
  await page.goto('app/settings/recognition/');
  await field(page, setting).setChecked(isOn);
  await startWatching(page);
  await watchUntil(page, hasSpoken);
}

export async function measureTimeToLine(phone: Phone, film: ReelMaker): Promise<void> {
  await withCamera(phone, film([{ ...WALL, seconds: 2 }, talker('a-2', 9)]), async (page) => {
    const times: number[] = [];
    while (times.length < MEETINGS) times.push(await secondsToLine(page));
    judge(
      `Time to the line: ${times.map((seconds) => seconds.toFixed(2)).join(', ')} s`,
      Math.max(...times) <= MAX_SECONDS_TO_LINE,
    );
  });
}

export async function measureGroup(phone: Phone, film: ReelMaker): Promise<void> {
  await withCamera(phone, film([{ ...talker('a-2'), beside: 'talker-d.mpg' }]), async (page) => {
    // An upright preview would crop both faces away.
    await page.setViewportSize({ width: 1600, height: 720 });
    await settleWith(page, 'Speak in groups', true);
    const { reads, samples } = await ratesIn(page);
    const lines = await spoken(page);
    judge(
      `Spoken for talker a beside a still face: ${JSON.stringify(lines)}`,
      lines.join() === `On your left: ${LINE}`,
    );
    judge(
      `Mouth samples a second with two faces: ${samples.toFixed(1)}, ${reads.toFixed(1)} of them reads`,
      samples >= LEAST_SAMPLES_A_SECOND,
    );
  });
}

export async function measureReads(phone: Phone, film: ReelMaker): Promise<void> {
  await withCamera(phone, film([talker('a-2')]), async (page) => {
    const readsASecond = async (): Promise<string> => (await ratesIn(page)).reads.toFixed(1);
    await settleWith(page, 'Battery saver', false);
    const usual = await readsASecond();
    await settleWith(page, 'Battery saver', true);
    const saving = await readsASecond();

    // A headless page is never hidden, so it is told that it is. Its camera keeps running.
    await page.evaluate(`Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'))`);
    console.log(
      `Reads a second: ${usual}, with Battery saver ${saving}, while hidden ${await readsASecond()}`,
    );
  });
}
