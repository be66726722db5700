import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { reading } from '../../../tests/support/readings';
import { runReadLoop } from './read-loop';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function start({ readMs = 20, result = reading(), glanceEvery = null, glimpses = [] } = {}) {
  const stop = new AbortController();
  const video = { frozen: false, takeFresh: async () => (video.frozen ? null : {}) };
  const read = vi.fn(() => new Promise((resolve) => setTimeout(resolve, readMs, result)));
  const glance = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 20, glimpses)));
  const watcher = {
    interval: () => 200,
    glanceInterval: () => glanceEvery,
    see: vi.fn(),
    glimpse: vi.fn(),
    loseSight: vi.fn(),
  };
  runReadLoop(video, { read, glance }, watcher, stop.signal);
  return { video, read, glance, stop, ...watcher };
}

it('reads at the interval, and never queues frames behind a slow read', async () => {
  const [quick, slow] = [start(), start({ readMs: 500 })];
  await vi.advanceTimersByTimeAsync(1990);
  expect(quick.read).toHaveBeenCalledTimes(10);
  expect(quick.glance).not.toHaveBeenCalled();
  expect(slow.read).toHaveBeenCalledTimes(4);
  expect(slow.loseSight).not.toHaveBeenCalled();
});

it('counts nothing from a frozen video, loses sight, and goes on with the next good frame', async () => {
  const { video, see, loseSight } = start();
  await vi.advanceTimersByTimeAsync(100);
  video.frozen = true;
  await vi.advanceTimersByTimeAsync(2000);
  expect(see).toHaveBeenCalledTimes(1);
  expect(loseSight).toHaveBeenCalled();
  video.frozen = false;
  await vi.advanceTimersByTimeAsync(100);
  expect(see).toHaveBeenCalledTimes(2);
});

it("loses sight at once when a result can't be trusted", async () => {
  const { see, loseSight } = start({ result: null });
  await vi.advanceTimersByTimeAsync(30);
  expect(loseSight).toHaveBeenCalledOnce();
  expect(see).not.toHaveBeenCalled();
});

it('ignores a read that ends after it has stopped', async () => {
  const { stop, read, see } = start();
  await vi.advanceTimersByTimeAsync(10);
  stop.abort();
  await vi.advanceTimersByTimeAsync(1000);
  expect(read).toHaveBeenCalledOnce();
  expect(see).not.toHaveBeenCalled();
});

it.each([
  [20, 50],
  [120, 45],
  [200, 30],
])('gives 15 mouth samples a second around reads of %i ms', async (readMs, leastReads) => {
  const { see, glimpse } = start({ readMs, glanceEvery: 55 });
  await vi.advanceTimersByTimeAsync(10_000);
  expect(see.mock.calls.length).toBeGreaterThanOrEqual(leastReads);
  expect(see.mock.calls.length + glimpse.mock.calls.length).toBeGreaterThanOrEqual(149);
});

it("loses sight when a glance can't be trusted, or the video freezes between reads", async () => {
  const [untrusted, frozen] = [
    start({ glanceEvery: 55, glimpses: null }),
    start({ glanceEvery: 55 }),
  ];
  await vi.advanceTimersByTimeAsync(100);
  expect(untrusted.loseSight).toHaveBeenCalledOnce();
  frozen.video.frozen = true;
  await vi.advanceTimersByTimeAsync(1200);
  expect(frozen.loseSight).toHaveBeenCalled();
});
