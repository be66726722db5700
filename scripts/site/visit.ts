import { chromium, type Browser } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { openSite } from '../../server/site';
import { launchOptions } from '../../tests/support/chromium';

/** Serves the build on a free port, and lends `visit` a browser and the site's address. */
export async function visitBuild(
  visit: (browser: Browser, url: string) => Promise<void>,
): Promise<void> {
  const site = openSite(process.env.BUILD_DIR ?? 'build');
  const browser = await chromium.launch(launchOptions());
  const server = createServer(site.serve).listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    await visit(browser, `http://localhost:${(server.address() as AddressInfo).port}${site.base}/`);
  } finally {
    await browser.close();
    server.close();
  }
}
