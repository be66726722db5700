import { afterEach, expect, it, vi } from 'vitest';
import { framesOf } from './frames';

afterEach(() => vi.unstubAllGlobals());

function camera() {
  const page = { hidden: false };
  const track = { readyState: 'live', muted: false };
  const quality = { totalVideoFrames: 1 };
  const video = {
    paused: false,
    srcObject: { getVideoTracks: () => [track] },
    requestVideoFrameCallback() {},
    getVideoPlaybackQuality: () => quality,
  };
  vi.stubGlobal('document', page);
  vi.stubGlobal('createImageBitmap', async () => `frame ${quality.totalVideoFrames}`);
  return { page, track, video, quality, frames: framesOf(video, new AbortController().signal) };
}

it('gives each frame once', async () => {
  const { frames, quality } = camera();
  expect(await frames.takeFresh()).toBe('frame 1');
  expect(await frames.takeFresh()).toBeNull();
  quality.totalVideoFrames++;
  expect(await frames.takeFresh()).toBe('frame 2');
});

it.each([
  ['page', { hidden: true }],
  ['track', { muted: true }],
  ['track', { readyState: 'ended' }],
  ['video', { paused: true }],
])('gives none while the %s has %o', async (part, state) => {
  const parts = camera();
  Object.assign(parts[part], state);
  expect(await parts.frames.takeFresh()).toBeNull();
});
