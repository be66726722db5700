import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { startLoop } from '../../../../tests/support/read-loop';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it('reads at the interval, and never queues frames behind a slow read', async () => {
  const [quick, slow] = [startLoop(), startLoop({ readMs: 500 })];
  await vi.advanceTimersByTimeAsync(1990);
  expect(quick.read).toHaveBeenCalledTimes(10);
  expect(quick.sampleMouths).not.toHaveBeenCalled();
  expect(slow.read).toHaveBeenCalledTimes(4);
  expect(slow.loseSight).not.toHaveBeenCalled();
});

it('counts nothing from a frozen video, loses sight, and goes on with the next good frame', async () => {
  const { video, see, loseSight } = startLoop();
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
  const { see, loseSight } = startLoop({ result: null });
  await vi.advanceTimersByTimeAsync(30);
  expect(loseSight).toHaveBeenCalledOnce();
  expect(see).not.toHaveBeenCalled();
});

it('ignores a read that ends after it has stopped', async () => {
  const { stop, read, see } = startLoop();
  await vi.advanceTimersByTimeAsync(10);
  stop.abort();
  await vi.advanceTimersByTimeAsync(1000);
  expect(read).toHaveBeenCalledOnce();
  expect(see).not.toHaveBeenCalled();
});

it.each([
  [20, 45],
  [120, 45],
  [200, 30],
])('gives 15 evenly spaced mouth samples a second around reads of %i ms', async (readMs, reads) => {
  const { see, addMouthSamples } = startLoop({ readMs, mouthEvery: 55 });
  await vi.advanceTimersByTimeAsync(10_000);
  const times = [...see.mock.calls, ...addMouthSamples.mock.calls].map(([, at]) => at);
  const gaps = times.sort((a, b) => a - b).map((at, index) => at - (times[index - 1] ?? at));
  expect(see.mock.calls.length).toBeGreaterThanOrEqual(reads);
  expect(times.length).toBeGreaterThanOrEqual(150);
  expect(Math.max(...gaps)).toBeLessThan(1000 / 15);
});

it('thins the samples out on a slow phone, and closes the frames that it drops', async () => {
  const { read, addMouthSamples, stop, open } = startLoop({
    readMs: 340,
    mouthMs: 70,
    mouthEvery: 55,
  });
  await vi.advanceTimersByTimeAsync(10_000);
  stop.abort();
  await vi.advanceTimersByTimeAsync(500);
  expect(read.mock.calls.length).toBeGreaterThanOrEqual(14);
  expect(read.mock.calls.length + addMouthSamples.mock.calls.length).toBeGreaterThanOrEqual(80);
  expect(open.size).toBe(0);
});

it('fails when the reader does, and leaves no frame open', async () => {
  const { ended, sampleMouths, open } = startLoop({ readMs: 120, mouthEvery: 55 });
  sampleMouths.mockRejectedValue(new Error('The worker died'));
  const failure = expect(ended).rejects.toThrow('The worker died');
  await vi.advanceTimersByTimeAsync(1000);
  await failure;
  expect(open.size).toBe(0);
});

it("loses sight when mouth samples can't be trusted, or the video freezes between reads", async () => {
  const [untrusted, frozen] = [
    startLoop({ mouthEvery: 55, samples: null }),
    startLoop({ mouthEvery: 55 }),
  ];
  await vi.advanceTimersByTimeAsync(100);
  expect(untrusted.loseSight).toHaveBeenCalledOnce();
  frozen.video.frozen = true;
  await vi.advanceTimersByTimeAsync(1200);
  expect(frozen.loseSight).toHaveBeenCalled();
});
