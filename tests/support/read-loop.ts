import { runReadLoop } from '$lib/engines/face/read-loop';
import { vi } from 'vitest';
import { reading } from './readings';

/** Runs the loop on a stand-in video and reader, whose calls take the given times. */
export function startLoop({
  readMs = 20,
  glanceMs = 20,
  result = reading(),
  glanceEvery = null,
  glimpses = [],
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
  const glance = answer(glanceMs, glimpses);
  const watcher = {
    interval: vi.fn(() => 200),
    glanceInterval: () => glanceEvery,
    see: vi.fn(),
    glimpse: vi.fn(),
    loseSight: vi.fn(),
  };
  const ended = runReadLoop(video, { read, glance }, watcher, stop.signal);
  return { ended, open, video, read, glance, stop, ...watcher };
}
