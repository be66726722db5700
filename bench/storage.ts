/** npm run bench:storage. The method is in docs/benchmarks.md. */
import type { Browser, Page } from '@playwright/test';
import { visitBuild } from '../scripts/site/visit';
import { lockWithNode } from '../tests/support/backup-file';
import { button, field, firstRun, heading, tap } from '../tests/support/journeys';
import { judge } from './harness/report';
import { fullHalo, PEOPLE } from './storage/full-halo';

const TRIES = { few: 2_000, many: 20_000 } as const;
/** Fixed costs are most of each step, so ten times the tries must cost far less than ten times as much. */
const MOST_GROWTH = 2;
const RUNS = 3;
const PASSPHRASE = 'four words for a benchmark';
const STEPS = ['restore', 'open', 'backup'] as const;

type Cost = Record<'ms' | 'megabytes', number>;
type Run = Record<(typeof STEPS)[number], Cost>;

/** Memory is what the page holds once the step has ended and garbage is collected. */
async function costOf(page: Page, step: () => Promise<void>): Promise<Cost> {
  const start = performance.now();
  await step();
  const ms = performance.now() - start;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  return { ms, megabytes: (usedSize + backingStorageSize) / 1e6 };
}

async function run(browser: Browser, baseURL: string, backupFile: Buffer): Promise<Run> {
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await firstRun(page);
  await tap(page, 'Restore from a backup');
  const file = { name: 'backup.txt', mimeType: 'text/plain', buffer: backupFile };
  await page.locator('input[type=file]').setInputFiles(file);
  await field(page, 'Passphrase').fill(PASSPHRASE);
  const restore = await costOf(page, async () => {
    await tap(page, 'Open the backup');
    await tap(page, `Restore ${PEOPLE} people`);
    await heading(page, 'Restored').waitFor();
  });

  // Practice is the one screen that goes through every try.
  const open = await costOf(page, async () => {
    await page.goto('app/practice/');
    await page.getByText('you practised this week').waitFor();
  });

  await page.goto('app/backups/new/');
  await field(page, 'Passphrase').fill(PASSPHRASE);
  await field(page, 'Passphrase again').fill(PASSPHRASE);
  const backup = await costOf(page, async () => {
    await tap(page, 'Lock the backup');
    await button(page, 'Download the file').waitFor();
  });
  await page.close();
  return { restore, open, backup };
}

const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
const backupWith = (tries: number): Buffer =>
  Buffer.from(lockWithNode(fullHalo(tries), PASSPHRASE));

await visitBuild(async (browser, siteUrl) => {
  const files = { few: backupWith(TRIES.few), many: backupWith(TRIES.many) };
  const runs: Record<keyof typeof TRIES, Run[]> = { few: [], many: [] };
  // In turns, so that a busy spell slows both sizes.
  for (let turn = 0; turn < RUNS; turn++) {
    runs.few.push(await run(browser, siteUrl, files.few));
    runs.many.push(await run(browser, siteUrl, files.many));
  }

  const growth = TRIES.many / TRIES.few;
  const sizes = [files.few, files.many].map(({ length }) => (length / 1e6).toFixed(1));
  console.log(`${TRIES.few} and ${TRIES.many} tries: backups of ${sizes.join(' and ')} MB`);
  for (const step of STEPS) {
    for (const unit of ['ms', 'megabytes'] as const) {
      const few = median(runs.few.map((one) => one[step][unit]));
      const many = median(runs.many.map((one) => one[step][unit]));
      const figures = `${few.toFixed(1)} to ${many.toFixed(1)} ${unit}`;
      judge(
        `${step}: ${figures} is ${(many / few).toFixed(2)} times, for ${growth} times the tries (at most ${MOST_GROWTH})`,
        many / few <= MOST_GROWTH,
      );
    }
  }
});
