import { runReadLoop } from '$lib/engines/face/read-loop';
import { vi } from 'vitest';
import { reading } from './readings';

/** Runs the loop on a stand-in video and reader, whose calls take the given times. */
export function startLoop({
  readMs = 20,
  mouthMs = 20,
  result = reading(),
  mouthEvery = null,
  samples = [],
} = {}) {
  const stop = new AbortController();
  const open = new Set();
  function newFrame() {
    const frame = { close: () => open.delete(frame) };
    open.add(frame);
    return frame;
  }
  const video = { frozen: false, takeFresh: async () => (video.frozen ? null : newFrame()) };
  const answer = (ms, value) =>
    vi.fn((frame) => new Promise((resolve) => setTimeout(resolve, ms, value)).finally(frame.close));
  const read = answer(readMs, result);
  const sampleMouths = answer(mouthMs, samples);
  const watcher = {
    interval: vi.fn(() => 200),
    mouthInterval: () => mouthEvery,
    see: vi.fn(),
    addMouthSamples: vi.fn(),
    loseSight: vi.fn(),
  };
  const ended = runReadLoop(video, { read, sampleMouths }, watcher, stop.signal);
  return { ended, open, video, read, sampleMouths, stop, ...watcher };
}
