import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

const { use, expect, reporter, forbidOnly } = usual;

/** No shared server, since each test starts an installed one.  */
export default defineConfig({
  use,
  expect,
  reporter,
  forbidOnly,
  workers: 1,
  outputDir: '../../test-results/package',
  // An install from git fetches the build's tools and builds the site.
  timeout: 600_000,
});
