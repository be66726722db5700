import { expect, it } from 'vitest';
import { Stillness } from './stillness';

const wall = (level, spot = level) => Uint8ClampedArray.of(level, level, spot, level);
const rests = (stillness, frames) => frames.map((frame) => +stillness.mayRest(frame)).join('');

it('searches a still scene four times, and then on every twelfth read, through noise', () => {
  const noisy = Array.from({ length: 18 }, (_, index) => wall(100 + (index % 3) * 3));
  expect(rests(new Stillness(), noisy)).toBe('000011111111111011');
});

it('searches at once when one spot changes, or a slow change has added up', () => {
  const still = Array(5).fill(wall(100));
  expect(rests(new Stillness(), [...still, wall(100, 130), wall(100, 130)])).toBe('0000100');
  expect(rests(new Stillness(), [...still, wall(104), wall(108), wall(112)])).toBe('00001110');
});

it('starts afresh once a face has been seen', () => {
  const stillness = new Stillness();
  rests(stillness, Array(4).fill(wall(100)));
  stillness.forget();
  expect(rests(stillness, Array(5).fill(wall(100)))).toBe('00001');
});
