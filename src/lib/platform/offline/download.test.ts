import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { downloadModels, StalledDownload } from './download';

const MANIFEST = {
  version: 1,
  files: [{ name: 'mesh.wasm', parts: [{ path: 'mesh.wasm', bytes: 5 }] }],
};

/** A host that sends a byte every ten seconds, and this many of them. */
function serve(count) {
  vi.stubGlobal('fetch', async (url, { signal }) => {
    if (String(url).endsWith('.json')) return Response.json(MANIFEST);
    const start = (stream) => {
      signal.addEventListener('abort', () => stream.error(new DOMException('', 'AbortError')));
      for (let byte = 1; byte <= count; byte++)
        setTimeout(() => stream.enqueue(Uint8Array.of(byte)), byte * 10_000);
      if (count === 5) setTimeout(() => stream.close(), 50_000);
    };
    return new Response(new ReadableStream({ start }));
  });
}

async function outcomeAfterAMinute() {
  const outcome = downloadModels('https://halo.example/models/', () => {}).catch((error) => error);
  for (let second = 0; second < 60; second++) await vi.advanceTimersByTimeAsync(1000);
  return outcome;
}

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

it('waits for a slow download', async () => {
  serve(5);
  expect((await outcomeAfterAMinute())('mesh.wasm').byteLength).toBe(5);
});

it.each([0, 2])('gives up on one that stalls after %i bytes', async (count) => {
  serve(count);
  expect(await outcomeAfterAMinute()).toBeInstanceOf(StalledDownload);
});
