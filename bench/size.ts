/** What a first visit transfers, as Chromium counts it, against the budgets. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Browser } from '@playwright/test';
import { visitBuild } from '../scripts/site/visit';
import type { Manifest } from '../src/lib/platform/offline/manifest';
import { judge, writeJson } from './harness/report';

interface Kilobytes {
  script: number;
  font: number;
  all: number;
}

const LANGUAGE_PREFIXES = ['', 'hi/', 'gu/'];
const BUDGETS: [string, Partial<Kilobytes>][] = [
  ['', { script: 60, all: 250 }],
  ['app/', { script: 150 }],
];

const MODELS_BUDGET = 4500;
const FACE_WORKER_BUDGET = 220;

const { values } = parseArgs({ options: { json: { type: 'string' }, files: { type: 'boolean' } } });

/** Compressed bodies, in a new profile, scrolled to the end so that nothing lazy is missed. */
async function measure(browser: Browser, url: string): Promise<Kilobytes> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  await page.goto(url);
  await page.locator('#svelte-announcer').waitFor({ state: 'attached' });
  await page.keyboard.press('End');
  await page.waitForLoadState('networkidle');
  const files = await page.evaluate(() =>
    performance
      .getEntries()
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .map((entry) => ({ name: new URL(entry.name).pathname, bytes: entry.encodedBodySize })),
  );
  await page.close();
  if (values.files) console.table(files.toSorted((a, b) => b.bytes - a.bytes));
  const total = (pattern: RegExp): number =>
    files.reduce((sum, { name, bytes }) => sum + (pattern.test(name) ? bytes : 0), 0) / 1000;
  return { script: total(/\.js$/), font: total(/\.woff2$/), all: total(/./) };
}

/** All that a folder's manifest lists, its WASM too, as the server sends it. */
async function measureModels(browser: Browser, url: string, folder: string): Promise<number> {
  const page = await browser.newPage();
  await page.goto(url);
  return page.evaluate(async (folder) => {
    const { files } = (await (await fetch(`${folder}/manifest.json`)).json()) as Manifest;
    for (const { path } of files.flatMap(({ parts }) => parts)) {
      await (await fetch(`${folder}/${path}`)).blob();
    }
    const fetched = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
    return fetched
      .filter(({ name }) => name.includes(`/${folder}/`))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize / 1000, 0);
  }, folder);
}

/** The face worker's script, which no page fetches until it opens a camera. */
async function measureFaceWorker(url: string): Promise<number> {
  const folder = '_app/immutable/workers';
  const files = readdirSync(join(process.env.BUILD_DIR ?? 'build', folder));
  const script = files.find((file) => /^worker-.*\.js$/.test(file));
  const { headers } = await fetch(`${url}${folder}/${script}`, {
    method: 'HEAD',
    headers: { 'Accept-Encoding': 'br' },
  });
  return Number(headers.get('Content-Length')) / 1000;
}

const figures: Record<string, Kilobytes> = {};
await visitBuild(async (browser, url) => {
  for (const [route, budget] of BUDGETS) {
    for (const prefix of LANGUAGE_PREFIXES) {
      const path = prefix + route;
      const measured = (figures[`/${path}`] = await measure(browser, url + path));
      for (const [kind, limit] of Object.entries(budget)) {
        const size = measured[kind as keyof Kilobytes];
        judge(
          `/${path} ${kind}: ${size.toFixed(1)} KB, at most ${limit}`,
          size > 0 && size <= limit,
        );
      }
    }
  }
  const worker = await measureFaceWorker(url);
  figures['face worker'] = { script: worker, font: 0, all: worker };
  judge(
    `The face worker: ${worker.toFixed(0)} KB, at most ${FACE_WORKER_BUDGET}`,
    worker > 0 && worker <= FACE_WORKER_BUDGET,
  );

  const models = await measureModels(browser, url, 'models');
  figures['/models/'] = { script: 0, font: 0, all: models };
  judge(
    `The face models: ${models.toFixed(0)} KB, at most ${MODELS_BUDGET}`,
    models > 0 && models <= MODELS_BUDGET,
  );
  figures['/speech/'] = { script: 0, font: 0, all: await measureModels(browser, url, 'speech') };
});
console.table(figures);
if (values.json) writeJson(values.json, figures);
