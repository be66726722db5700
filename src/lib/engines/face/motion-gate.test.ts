import { expect, it } from 'vitest';
import { MotionGate } from './motion-gate';

const wall = (level, spot = level) =>
  new Uint8ClampedArray(4 * 48 * 48).fill(level).with(4 * (48 * 24 + 24), spot);
const skips = (motionGate, frames) => frames.map((frame) => +motionGate.shouldSkip(frame)).join('');

it('searches a still scene four times, and then on every twelfth read, through noise', () => {
  const noisy = Array.from({ length: 18 }, (_, index) => wall(100 + (index % 3) * 3));
  expect(skips(new MotionGate(), noisy)).toBe('000011111111111011');
});

it('searches at once when one spot changes, or a slow change has added up', () => {
  const still = Array(5).fill(wall(100));
  expect(skips(new MotionGate(), [...still, wall(100, 130), wall(100, 130)])).toBe('0000100');
  expect(skips(new MotionGate(), [...still, wall(104), wall(108), wall(112)])).toBe('00001110');
});

it('starts afresh once a face has been seen', () => {
  const motionGate = new MotionGate();
  skips(motionGate, Array(4).fill(wall(100)));
  motionGate.forget();
  expect(skips(motionGate, Array(5).fill(wall(100)))).toBe('00001');
});

it('takes an edge that has swayed by two pixels for the same scene, but not by three', () => {
  const edgeAt = (x) =>
    new Uint8ClampedArray(4 * 48 * 48).map((_, index) =>
      (((index >> 2) % 48) - x) ** 2 < 100 ? 200 : 40,
    );
  expect(skips(new MotionGate(), [20, 20, 20, 20, 22, 19, 23].map(edgeAt))).toBe('0000110');
});
