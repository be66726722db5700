import { defineConfig } from '@playwright/test';
import { availableParallelism } from 'node:os';
import { findHeadlessShell, launchOptions } from './tests/support/chromium';

const port = Number(process.env.TEST_PORT ?? 4319);
const MAX_WORKERS = 2;
/** These work the models flat out, and write static/models as they start: never two at once. */
const MODEL_SPECS = /(pipeline|sample-faces|webgl)\.spec/;

export default defineConfig({
  testDir: 'tests/browser',
  // A page that reads faces keeps one core busy. With less, it sees too few frames a second.
  workers: Math.min(availableParallelism(), MAX_WORKERS),
  projects: [
    { name: 'models', testMatch: MODEL_SPECS, workers: 1 },
    { name: 'screens', testIgnore: MODEL_SPECS, fullyParallel: true },
  ],
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${port}`,
    viewport: { width: 390, height: 844 },
    actionTimeout: 15_000,
    // Each new profile would fetch the whole site. The tests that are about it allow it.
    serviceWorkers: 'block',
    // A tap waits for its target to stop moving.
    reducedMotion: 'reduce',
    launchOptions: { ...launchOptions(), executablePath: findHeadlessShell() },
  },
  webServer: { command: 'tsx server/main.ts', port, env: { PORT: String(port) } },
});
