import { chromium, type Browser } from '@playwright/test';
import { launchOptions } from '../../tests/support/chromium';
import { withBuildServed } from './serve-build';

/** Lends `visit` a browser and the built site's address. */
export function visitBuild(visit: (browser: Browser, url: string) => Promise<void>): Promise<void> {
  return withBuildServed(async (url) => {
    const browser = await chromium.launch(launchOptions());
    await visit(browser, url).finally(() => browser.close());
  });
}
