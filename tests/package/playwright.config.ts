import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

/** The browser tests' settings, without their server: each test here starts an installed one. */
export default defineConfig({
  ...usual,
  testDir: '.',
  outputDir: '../../test-results/package',
  // An install from git fetches the build's tools and builds the site.
  timeout: 600_000,
  webServer: undefined,
});
