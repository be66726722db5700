import { defineConfig } from '@playwright/test';

// Playwright only runs these. The browsers are the system's own, driven by WebDriver.
export default defineConfig({
  testDir: '.',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 300_000,
  reporter: 'list',
});
