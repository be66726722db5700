/** DevTools commands for workers. Playwright can't open DevTools on one, so `cdp` relays them. */
import type { CDPSession, Page } from '@playwright/test';

async function workerIds(cdp: CDPSession): Promise<string[]> {
  const { targetInfos } = await cdp.send('Target.getTargets');
  return targetInfos.filter(({ type }) => type === 'worker').map(({ targetId }) => targetId);
}

/** Sends one command to the newest worker, and gives its result. */
export async function askWorker<Result>(
  cdp: CDPSession,
  method: string,
  onEvent?: (params: unknown) => void,
): Promise<Result> {
  const targetId = (await workerIds(cdp)).at(-1);
  if (!targetId) throw new Error('The worker is gone.');
  return ask(cdp, targetId, method, onEvent);
}

/** Collects the garbage of a page and of every worker. */
export async function collectGarbage(cdp: CDPSession, page: Page): Promise<void> {
  await page.requestGC();
  for (const id of await workerIds(cdp)) await ask(cdp, id, 'HeapProfiler.collectGarbage');
}

async function ask<Result>(
  cdp: CDPSession,
  targetId: string,
  method: string,
  onEvent?: (params: unknown) => void,
): Promise<Result> {
  const { sessionId } = await cdp.send('Target.attachToTarget', { targetId });
  const answer = new Promise<Result>((resolve) => {
    cdp.on('Target.receivedMessageFromTarget', function listen({ message }) {
      // The worker's events come this way too, and have no id.
      const { id, result, params } = JSON.parse(message) as {
        id?: number;
        result: Result;
        params: unknown;
      };
      if (id === undefined) return onEvent?.(params);
      cdp.off('Target.receivedMessageFromTarget', listen);
      resolve(result);
    });
  });
  const message = JSON.stringify({ id: 1, method });
  await cdp.send('Target.sendMessageToTarget', { sessionId, message });
  const result = await answer;
  await cdp.send('Target.detachFromTarget', { sessionId });
  return result;
}
