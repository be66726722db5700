/** npm run bench:storage. The method is in docs/benchmarks.md. */
import { parseArgs } from 'node:util';
import type { Browser, Page } from '@playwright/test';
import { visitBuild } from '../scripts/site/visit';
import { lockWithNode } from '../tests/support/backup-file';
import { button, field, firstRun, heading, tap } from '../tests/support/journeys';
import { judge } from './harness/report';
import { fullHalo } from './storage/full-halo';
import {
  costOf,
  edit,
  everybodyOnToday,
  firstRow,
  keystroke,
  median,
  practiceTry,
  returnToPractice,
} from './storage/steps';

const PEOPLE = { few: 100, many: 1000 } as const;
/** In people and notes. The photos are the same in both. */
const DATA_GROWTH = PEOPLE.many / PEOPLE.few;
const PASSPHRASE = 'four words for a benchmark';

/** What a step cost, by unit. */
type Cost = { ms: number; megabytes?: number };

interface Step {
  label: string;
  /** How many times more it may cost with many people than with few. */
  mostGrowth: number;
  measure: (page: Page, browser: Browser) => Promise<Cost>;
}

const timed = (label: string, mostGrowth: number, time: (page: Page) => Promise<number>): Step => ({
  label,
  mostGrowth,
  measure: async (page) => ({ ms: await time(page) }),
});

/** The steps in the order in which they are taken. The others need the people that the first brings. */
const STEPS: Record<string, Step> = {
  restore: { label: 'restore', mostGrowth: DATA_GROWTH, measure: restore },
  people: timed('the first row of People', 2, firstRow),
  find: timed('a keystroke in Find', 3, keystroke),
  edit: timed('an edit', 1.5, edit),
  practice: timed('a return to Practice, slowed four times', 2, returnToPractice),
  try: timed('a practice try', 1.5, practiceTry),
  backup: { label: 'backup', mostGrowth: DATA_GROWTH, measure: backUp },
  today: timed('putting everybody on Today, slowed four times', DATA_GROWTH, everybodyOnToday),
};

const { values } = parseArgs({
  options: { only: { type: 'string', multiple: true }, runs: { type: 'string', default: '3' } },
});
const wanted = values.only ?? Object.keys(STEPS);
const runCount = Number(values.runs);
if (!wanted.every((name) => Object.hasOwn(STEPS, name)) || !(runCount >= 1)) {
  const names = Object.keys(STEPS).join('|');
  console.error(`Usage: npm run bench:storage -- [--only ${names}]... [--runs COUNT]`);
  process.exit(2);
}
const steps = Object.entries(STEPS).flatMap(([name, step]) =>
  name === 'restore' || wanted.includes(name) ? step : [],
);

const backupOf = (people: number): Buffer =>
  Buffer.from(lockWithNode(fullHalo(people), PASSPHRASE));
const files = { few: backupOf(PEOPLE.few), many: backupOf(PEOPLE.many) };

function restore(page: Page, browser: Browser): Promise<Cost> {
  return costOf(browser, async () => {
    await tap(page, 'Open the backup');
    await page.getByRole('button', { name: /^Restore [\d,]+ people/ }).click();
    await heading(page, 'Restored').waitFor();
  });
}

async function backUp(page: Page, browser: Browser): Promise<Cost> {
  await page.goto('app/backups/new/');
  await field(page, 'Passphrase').fill(PASSPHRASE);
  await field(page, 'Passphrase again').fill(PASSPHRASE);
  return costOf(browser, async () => {
    await tap(page, 'Lock the backup');
    await button(page, 'Download the file').waitFor();
  });
}

/** Takes each step in a new profile, and returns their costs in the same order. */
async function run(browser: Browser, baseURL: string, size: keyof typeof PEOPLE): Promise<Cost[]> {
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
  const costs = [];
  for (const { measure } of steps) costs.push(await measure(page, browser));
  await page.close();
  return costs;
}

await visitBuild(async (browser, siteUrl) => {
  const runs: Record<keyof typeof PEOPLE, Cost[][]> = { few: [], many: [] };
  // In turns, so that a busy spell slows both sizes.
  for (let turn = 0; turn < runCount; turn++) {
    runs.few.push(await run(browser, siteUrl, 'few'));
    runs.many.push(await run(browser, siteUrl, 'many'));
  }

  const sizes = [files.few, files.many].map(({ length }) => (length / 1e6).toFixed(1));
  console.log(`${PEOPLE.few} and ${PEOPLE.many} people: backups of ${sizes.join(' and ')} MB`);
  for (const [at, { label, mostGrowth }] of steps.entries()) {
    for (const unit of Object.keys(runs.few[0]?.[at] ?? {}) as (keyof Cost)[]) {
      const [few = NaN, many = NaN] = [runs.few, runs.many].map((all) =>
        median(all.map((costs) => costs[at]?.[unit] ?? NaN)),
      );
      judge(
        `${label}, ${unit}: ${few.toFixed(1)} to ${many.toFixed(1)} is ${(many / few).toFixed(2)} times (at most ${mostGrowth})`,
        many / few <= mostGrowth,
      );
    }
  }
});
