import { expect, it } from 'vitest';
import { MotionGate } from './motion-gate';

const wall = (level, spot = level) =>
  new Uint8ClampedArray(4 * 48 * 48).fill(level).with(4 * (48 * 24 + 24), spot);
const FRAME = { width: 1280, height: 720 };
const tilesFor = (motionGate, frames, size = FRAME) =>
  frames.map((frame) => motionGate.tileToSearch(frame, size));
const skips = (motionGate, frames) =>
  tilesFor(motionGate, frames)
    .map((tile) => Number(tile === null))
    .join('');
const spotAt = (x, y, level = 130) => wall(100).with(4 * (48 * y + x), level);

function gateAtRest(size = FRAME) {
  const motionGate = new MotionGate();
  tilesFor(motionGate, Array(5).fill(wall(100)), size);
  return motionGate;
}

it('searches a still scene four times, and then on every twelfth read, through noise', () => {
  const noisy = Array.from({ length: 18 }, (_, index) => wall(100 + (index % 3) * 3));
  expect(skips(new MotionGate(), noisy)).toBe('000011111111111011');
});

it('searches at once when one spot changes, or a slow change has added up', () => {
  const still = Array(5).fill(wall(100));
  expect(skips(new MotionGate(), [...still, wall(100, 130), wall(100, 130)])).toBe('0000100');
  expect(skips(new MotionGate(), [...still, wall(104), wall(108), wall(112)])).toBe('00001110');
});

it.each([
  [FRAME, [5, 13], [0]],
  [FRAME, [42, 34], [3]],
  [FRAME, [24, 13], [0, 1]],
  [FRAME, [24, 24], [0, 1, 2, 3]],
  [{ width: 720, height: 1280 }, [13, 44], [2]],
])(
  'in a %o scene at rest, a change at %o has tiles %o searched, and no others',
  (size, [x, y], tiles) => {
    const frames = Array(tiles.length + 1).fill(spotAt(x, y));
    expect(tilesFor(gateAtRest(size), frames, size)).toEqual([...tiles, null]);
  },
);

it('goes round every tile while one corner keeps changing', () => {
  const flicker = [130, 160, 190, 220, 250].map((level) => spotAt(42, 34, level));
  expect(tilesFor(gateAtRest(), flicker)).toEqual([3, 0, 1, 2, 3]);
});

it('takes each tile in turn for the searches of a scene that never changes', () => {
  const tiles = tilesFor(gateAtRest(), Array(48).fill(wall(100)));
  expect(tiles.filter((tile) => tile !== null)).toEqual([0, 1, 2, 3]);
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
