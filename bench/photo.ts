/** npm run bench:photo. The method is in docs/benchmarks.md. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { visitBuild } from '../scripts/site/visit';
import { firstRun, tap } from '../tests/support/journeys';
import { judge } from './harness/report';
import { collectGarbage } from './harness/worker-devtools';

/** By megapixels, as phones take them. The first is what the others are compared with. */
const SIZES = { 12: '4000x3000', 48: '8064x6048', 200: '16320x12240' };
const MOST_GROWTH = 1.25;
const RUNS = 5;
/** Time for the browser to decode and draw what it has been told to show. */
const DRAWING_MS = 1500;

const folder = mkdtempSync(join(tmpdir(), 'halo-photo-'));

function testCard(size: string): string {
  const file = join(folder, `${size}.jpg`);
  const source = `-v error -y -f lavfi -i testsrc2=size=2000x1500 -s ${size}`;
  execFileSync('ffmpeg', [...`${source} -frames:v 1 -pix_fmt yuvj420p -q:v 3`.split(' '), file]);
  return file;
}

/**
 * Gives a function that tells how many megabytes the browser's processes have grown by, each at its
 * own peak since the last reading. The figures come from Linux's /proc.
 */
async function watchMemory(browser: Browser, page: Page): Promise<() => number> {
  const session = await browser.newBrowserCDPSession();
  // Loading the models leaves some 40 MB of garbage, which would go at any moment and hide growth.
  await collectGarbage(session, page);
  await page.waitForTimeout(DRAWING_MS);
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  // Only these kinds hold pixels. The list can name a process that has ended.
  const watched = processInfo
    .filter(({ type }) => ['browser', 'renderer', 'GPU'].includes(type))
    .filter(({ id }) => existsSync(`/proc/${id}`));
  function takePeak(): number {
    let megabytes = 0;
    for (const { id } of watched) {
      const status = readFileSync(`/proc/${id}/status`, 'utf8');
      megabytes += Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1000;
      writeFileSync(`/proc/${id}/clear_refs`, '5');
    }
    return megabytes;
  }
  // The first reading holds the peaks of starting up.
  takePeak();
  const start = takePeak();
  return () => takePeak() - start;
}

type Peaks = Record<'opening' | 'showing', number>;

/** Each photo has a browser of its own, so that it reuses no memory that another has freed. */
async function measure(file: string): Promise<Peaks> {
  const peaks = { opening: NaN, showing: NaN };
  await visitBuild(async (browser, baseURL) => {
    const page = await browser.newPage({
      baseURL,
      serviceWorkers: 'block',
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: 3,
    });
    async function open(photo: string): Promise<void> {
      await page.locator('input[type=file]').setInputFiles(photo);
      await page.getByRole('img', { name: 'Your photo' }).waitFor({ timeout: 120_000 });
    }
    await firstRun(page);
    await page.goto('app/photo/');
    // A tiny photo loads the models, which are no part of the measure.
    await open(testCard('64x48'));

    const growth = await watchMemory(browser, page);
    await open(file);
    peaks.opening = growth();
    await page.waitForTimeout(DRAWING_MS);
    for (let step = 0; step < 4; step++) {
      await tap(page, 'Zoom in');
      await page.waitForTimeout(DRAWING_MS / 3);
    }
    peaks.showing = growth();
  });
  return peaks;
}

/** The worst of several runs, since in some the browser frees a copy of the pixels early. */
async function highestPeaks(file: string): Promise<Peaks> {
  const runs: Peaks[] = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure(file));
  return {
    opening: Math.max(...runs.map(({ opening }) => opening)),
    showing: Math.max(...runs.map(({ showing }) => showing)),
  };
}

try {
  let smallest: Peaks | undefined;
  for (const [megapixels, size] of Object.entries(SIZES)) {
    const peaks = await highestPeaks(testCard(size));
    smallest ??= peaks;
    for (const step of ['opening', 'showing'] as const) {
      const ratio = peaks[step] / smallest[step];
      judge(
        `${step} ${megapixels} megapixels: ${peaks[step].toFixed(0)} MB is ${ratio.toFixed(2)} times (at most ${MOST_GROWTH})`,
        ratio <= MOST_GROWTH,
      );
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
