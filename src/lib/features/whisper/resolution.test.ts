import { expect, it, vi } from 'vitest';
import { Resolution } from './resolution';

function timesLowered(reads, { faces = 1, batterySaver = false } = {}) {
  const lower = vi.fn();
  const resolution = new Resolution(lower);
  for (const tookMs of reads) resolution.noteRead(tookMs, faces, batterySaver);
  return lower.mock.calls.length;
}

it('is lowered once, for a phone that stays slow or for Battery saver', () => {
  expect(timesLowered(Array(40).fill(250))).toBe(1);
  expect(timesLowered([50, 50], { batterySaver: true })).toBe(1);
});

it('is kept through hiccups and groups', () => {
  expect(timesLowered(Array(10).fill([250, 250, 250, 80]).flat())).toBe(0);
  expect(timesLowered(Array(40).fill(250), { faces: 4 })).toBe(0);
});
