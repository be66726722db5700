import { chromium, type Page } from '@playwright/test';
import { launchOptions, SOFTWARE_WEBGL } from '../../tests/support/chromium';
import { serveHarness, type PageName } from './serve';

/** Runs a benchmark on a harness page in Chromium, and clears up after it. */
export async function withHarnessPage<T>(
  folders: Record<string, string>,
  use: (page: Page) => Promise<T>,
  of?: PageName,
): Promise<T> {
  await import('../../scripts/ensure-browser');
  const harness = await serveHarness(folders, of);
  try {
    const browser = await chromium.launch(launchOptions(SOFTWARE_WEBGL));
    try {
      const page = await browser.newPage();
      await page.goto(harness.url);
      return await use(page);
    } finally {
      await browser.close();
    }
  } finally {
    harness.close();
  }
}
