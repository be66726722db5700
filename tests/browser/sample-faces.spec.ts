import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { serveHarness, type Harness } from '../../bench/harness/serve';

/** Far enough from the thresholds of Confident and Maybe that no demo depends on luck. */
const LOWEST_OWN_SCORE = 0.8;
const HIGHEST_OTHER_SCORE = 0.4;

let harness: Harness;

test.beforeAll(async () => {
  const outDir = test.info().outputPath('survey');
  harness = await serveHarness({ survey: outDir });
  await build({
    configFile: false,
    logLevel: 'error',
    build: {
      outDir,
      lib: { entry: 'tests/support/sample-survey.ts', formats: ['es'], fileName: 'index' },
    },
  });
});

test.afterAll(() => harness.close());

test('the real models find each sample face, know it in every pose and tell it from the rest', async ({
  page,
}) => {
  await page.goto(harness.url);
  const views = await page.evaluate(async (url) => {
    const { survey }: typeof import('../support/sample-survey') = await import(url);
    return survey(await window.harness.open('wasm'));
  }, '/survey/index.js');

  const own = Math.min(...views.map((view) => view.own));
  const other = Math.max(...views.map((view) => view.other));
  console.log(
    `${views.length} views: own score from ${own.toFixed(2)}, others' up to ${other.toFixed(2)}`,
  );
  expect(views.filter((view) => view.fault)).toEqual([]);
  expect(views.filter((view) => !(view.own > LOWEST_OWN_SCORE))).toEqual([]);
  expect(views.filter((view) => !(view.other < HIGHEST_OTHER_SCORE))).toEqual([]);
});
