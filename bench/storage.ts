/** npm run bench:storage. The method is in docs/benchmarks.md. */
import type { Browser } from '@playwright/test';
import { visitBuild } from '../scripts/site/visit';
import { lockWithNode } from '../tests/support/backup-file';
import { button, field, firstRun, heading, tap } from '../tests/support/journeys';
import { judge } from './harness/report';
import { fullHalo } from './storage/full-halo';
import { costOf, edit, firstRow, keystroke, median, practiceTry } from './storage/steps';

const PEOPLE = { few: 100, many: 1000 } as const;
const RUNS = 3;
const PASSPHRASE = 'four words for a benchmark';

const backupOf = (people: number): Buffer =>
  Buffer.from(lockWithNode(fullHalo(people), PASSPHRASE));
const files = { few: backupOf(PEOPLE.few), many: backupOf(PEOPLE.many) };
/** In people and notes. The photos are the same in both. */
const DATA_GROWTH = PEOPLE.many / PEOPLE.few;

const MOST_GROWTH = {
  'an edit, ms': 1.5,
  'a practice try, ms': 1.5,
  'a keystroke in Find, ms': 3,
  'the first row of People, ms': 2,
  'restore, ms': DATA_GROWTH,
  'restore, peak MB': DATA_GROWTH,
  'backup, ms': DATA_GROWTH,
  'backup, peak MB': DATA_GROWTH,
};
type Run = Record<keyof typeof MOST_GROWTH, number>;

async function run(browser: Browser, baseURL: string, size: keyof typeof PEOPLE): Promise<Run> {
  const page = await browser.newPage({
    baseURL,
    serviceWorkers: 'block',
    viewport: { width: 390, height: 844 },
  });
  await firstRun(page);
  await tap(page, 'Restore from a backup');
  const file = { name: 'backup.txt', mimeType: 'text/plain', buffer: files[size] };
  await page.locator('input[type=file]').setInputFiles(file);
  await field(page, 'Passphrase').fill(PASSPHRASE);
  const restore = await costOf(browser, async () => {
    await tap(page, 'Open the backup');
    await page.getByRole('button', { name: /^Restore [\d,]+ people/ }).click();
    await heading(page, 'Restored').waitFor();
  });

  const everyday = {
    'the first row of People, ms': await firstRow(page),
    'a keystroke in Find, ms': await keystroke(page),
    'an edit, ms': await edit(page),
    'a practice try, ms': await practiceTry(page),
  };

  await page.goto('app/backups/new/');
  await field(page, 'Passphrase').fill(PASSPHRASE);
  await field(page, 'Passphrase again').fill(PASSPHRASE);
  const backup = await costOf(browser, async () => {
    await tap(page, 'Lock the backup');
    await button(page, 'Download the file').waitFor();
  });
  await page.close();
  return {
    ...everyday,
    'restore, ms': restore.ms,
    'restore, peak MB': restore.megabytes,
    'backup, ms': backup.ms,
    'backup, peak MB': backup.megabytes,
  };
}

await visitBuild(async (browser, siteUrl) => {
  const runs: Record<keyof typeof PEOPLE, Run[]> = { few: [], many: [] };
  // In turns, so that a busy spell slows both sizes.
  for (let turn = 0; turn < RUNS; turn++) {
    runs.few.push(await run(browser, siteUrl, 'few'));
    runs.many.push(await run(browser, siteUrl, 'many'));
  }

  const sizes = [files.few, files.many].map(({ length }) => (length / 1e6).toFixed(1));
  console.log(`${PEOPLE.few} and ${PEOPLE.many} people: backups of ${sizes.join(' and ')} MB`);
  for (const [step, most] of Object.entries(MOST_GROWTH) as [keyof Run, number][]) {
    const [few = NaN, many = NaN] = [runs.few, runs.many].map((all) =>
      median(all.map((one) => one[step])),
    );
    judge(
      `${step}: ${few.toFixed(1)} to ${many.toFixed(1)} is ${(many / few).toFixed(2)} times (at most ${most})`,
      many / few <= most,
    );
  }
});
