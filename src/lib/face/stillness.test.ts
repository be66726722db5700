import { expect, it } from 'vitest';
import { Stillness } from './stillness';

const wall = (level, spot = level) => Uint8ClampedArray.of(level, level, spot, level);
const rests = (stillness, frames) => frames.map((frame) => +stillness.mayRest(frame)).join('');

it('searches a still scene twice, and then on every sixth read, through noise', () => {
  const noisy = Array.from({ length: 14 }, (_, index) => wall(100 + (index % 3) * 3));
  expect(rests(new Stillness(), noisy)).toBe('00111110111110');
});

it('searches at once when one spot changes, or a slow change has added up', () => {
  const still = [wall(100), wall(100), wall(100)];
  expect(rests(new Stillness(), [...still, wall(100, 130), wall(100, 130)])).toBe('00100');
  expect(rests(new Stillness(), [...still, wall(104), wall(108), wall(112)])).toBe('001110');
});

it('starts afresh once a face has been seen', () => {
  const stillness = new Stillness();
  rests(stillness, [wall(100), wall(100)]);
  stillness.forget();
  expect(rests(stillness, [wall(100), wall(100), wall(100)])).toBe('001');
});
