import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { collectGarbage } from '../harness/worker-devtools';

/** In MB, all that the system holds for the page's process: its heap, the worker's, and WASM's. */
export async function memoryOf(page: Page): Promise<number> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  if (!session) throw new Error('The page has no browser');
  await collectGarbage(session, page);
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return Math.round(Math.max(...kilobytes.trim().split(/\s+/).map(Number)) / 1024);
}
