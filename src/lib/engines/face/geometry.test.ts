import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fitRegion, regionAround, toPicture } from './geometry';

const regions = fc.record({
  x: fc.integer({ min: -100, max: 2000 }),
  y: fc.integer({ min: -100, max: 2000 }),
  size: fc.integer({ min: 20, max: 3000 }),
  angle: fc.double({ min: -3, max: 3, noNaN: true }),
});
const closeTo = (region) =>
  Object.fromEntries(Object.entries(region).map(([key, value]) => [key, expect.closeTo(value)]));
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

it('fitRegion recovers any shift, scale and turn', () => {
  const places = points([38, 52], [74, 51], [56, 72], [42, 92]);
  const recovers = (region) => {
    const pairs = places.map((wanted) => ({ wanted, found: toPicture(wanted, region, 112) }));
    expect(fitRegion(pairs, 112)).toEqual(closeTo(region));
  };
  fc.assert(fc.property(regions, recovers), { seed: 1 });
});

it('regionAround recovers a region from its corners', () => {
  const recovers = (region) => {
    const corners = points([0, 0], [1, 0], [0, 1], [1, 1]).map((at) => toPicture(at, region, 1));
    expect(regionAround(corners, region.angle)).toEqual(closeTo(region));
  };
  fc.assert(fc.property(regions, recovers), { seed: 1 });
});
