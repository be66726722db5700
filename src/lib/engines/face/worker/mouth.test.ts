import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rotate } from '../geometry';
import { mouthOf } from './mouth';

/** A flat face whose eyes are 60 apart and whose mouth is 48 wide. */
function flatFace(gap) {
  const mesh = [];
  const put = (indexes, x, y) => indexes.forEach((index) => (mesh[index] = { x, y, z: 0 }));
  [33, 133, 362, 263].forEach((index, place) => put([index], -45 + 30 * place, 0));
  put([10], 0, -60);
  put([152], 0, 110);
  put([61], -24, 65);
  put([291], 24, 65);
  put([82, 13, 312], 0, 65);
  put([87, 14, 317], 0, 65 + gap);
  return mesh;
}

it('reads under 0.1 for shut lips and over 0.7 for an "ah"', () => {
  expect(mouthOf(flatFace(2)).opening).toBeLessThan(0.1);
  expect(mouthOf(flatFace(18)).opening).toBeGreaterThan(0.7);
});

it('reads the same however near, tilted or tipped the face is', () => {
  const angle = fc.double({ min: -1, max: 1, noNaN: true });
  const property = fc.property(fc.integer({ min: 1, max: 9 }), angle, angle, (scale, roll, nod) => {
    const moved = flatFace(10).map(({ x, y }) => ({
      ...rotate({ x: x * scale + 300, y: y * scale * Math.cos(nod) }, roll),
      z: y * scale * Math.sin(nod),
    }));
    expect(mouthOf(moved).opening).toBeCloseTo(mouthOf(flatFace(10)).opening);
    expect(mouthOf(moved).width).toBeCloseTo(0.8);
  });
  fc.assert(property, { seed: 1 });
});
