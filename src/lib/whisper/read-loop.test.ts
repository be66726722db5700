import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { reading } from '../../../tests/support/readings';
import { runReadLoop } from './read-loop';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function start({ readMs = 20, result = reading() } = {}) {
  const stop = new AbortController();
  const video = { frozen: false, takeFresh: async () => (video.frozen ? null : {}) };
  const read = vi.fn(() => new Promise((resolve) => setTimeout(resolve, readMs, result)));
  const watcher = { interval: () => 200, see: vi.fn(), loseSight: vi.fn() };
  runReadLoop(video, { read }, watcher, stop.signal);
  return { video, read, stop, ...watcher };
}

it('reads at the interval, and never queues frames behind a slow read', async () => {
  const [quick, slow] = [start(), start({ readMs: 500 })];
  await vi.advanceTimersByTimeAsync(1990);
  expect(quick.read).toHaveBeenCalledTimes(10);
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
