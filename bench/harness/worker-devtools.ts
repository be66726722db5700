import type { CDPSession } from '@playwright/test';

/**
 * Sends one DevTools command to the newest worker, and gives its result. Playwright can't open
 * DevTools on a worker, so `cdp` relays it.
 */
export async function askWorker<Result>(
  cdp: CDPSession,
  method: string,
  onEvent?: (params: unknown) => void,
): Promise<Result> {
  const { targetInfos } = await cdp.send('Target.getTargets');
  const targetId = targetInfos.findLast(({ type }) => type === 'worker')?.targetId;
  if (!targetId) throw new Error('The worker is gone.');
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
