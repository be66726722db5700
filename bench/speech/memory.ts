import type { CDPSession, Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';

/** Playwright can ask this of a page, but not of a worker. */
async function collectWorkersGarbage(session: CDPSession): Promise<void> {
  const { targetInfos } = await session.send('Target.getTargets');
  const targetId = targetInfos.find(({ url }) => url.includes('/speech/worker'))?.targetId;
  if (!targetId) throw new Error('The speech worker is gone');
  const { sessionId } = await session.send('Target.attachToTarget', { targetId });
  const answered = new Promise((done) => session.once('Target.receivedMessageFromTarget', done));
  const message = JSON.stringify({ id: 1, method: 'HeapProfiler.collectGarbage' });
  await session.send('Target.sendMessageToTarget', { sessionId, message });
  await answered;
}

/** In MB, all that the system holds for the page's process: its heap, the worker's, and WASM's. */
export async function memoryOf(page: Page): Promise<number> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  if (!session) throw new Error('The page has no browser');
  await page.requestGC();
  await collectWorkersGarbage(session);
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return Math.round(Math.max(...kilobytes.trim().split(/\s+/).map(Number)) / 1024);
}
