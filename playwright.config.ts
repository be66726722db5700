import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/support/chromium';

const port = Number(process.env.TEST_PORT ?? 4319);

export default defineConfig({
  testDir: 'tests/browser',
  // The face models keep a core busy, and a starved browser sees too few frames a second.
  workers: 1,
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
    launchOptions: launchOptions(),
  },
  webServer: { command: 'tsx server/main.ts', port, env: { PORT: String(port) } },
});
