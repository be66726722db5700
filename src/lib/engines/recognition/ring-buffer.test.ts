import fc from 'fast-check';
import { expect, it } from 'vitest';
import { RingBuffer } from './ring-buffer';

const samples = fc
  .uniqueArray(fc.record({ at: fc.nat(1000), level: fc.integer({ min: -50, max: 50 }) }), {
    minLength: 1,
    maxLength: 30,
    selector: ({ at }) => at,
  })
  .map((list) => list.toSorted((a, b) => a.at - b.at));

function forAllRings(check) {
  const property = fc.property(samples, fc.integer({ min: 1, max: 12 }), (pushed, capacity) => {
    const ring = new RingBuffer(capacity);
    for (const { at, level } of pushed) ring.push(at, { level });
    check(ring, pushed.slice(-capacity));
  });
  fc.assert(property, { seed: 13 });
}

it('has no sample while it is empty', () => {
  expect(new RingBuffer(3).sampleAt(0)).toBeUndefined();
});

it('holds the newest samples in order, and ignores one that is no newer', () => {
  forAllRings((ring, held) => {
    for (const at of [held.at(-1).at, -1, NaN]) ring.push(at, { level: 99 });
    const entries = held.map(({ at, level }) => ({ at, sample: { level } }));
    expect(ring.between(-Infinity, Infinity)).toEqual(entries);
    expect(ring.between(held[0].at, held.at(-1).at)).toEqual(entries.slice(1));
  });
});

it('interpolates between samples, and clamps outside them', () => {
  forAllRings((ring, held) => {
    expect(ring.sampleAt(held[0].at - 1).level).toBe(held[0].level);
    expect(ring.sampleAt(Infinity).level).toBe(held.at(-1).level);
    held.slice(1).forEach((after, index) => {
      const before = held[index];
      expect(ring.sampleAt(before.at).level).toBeCloseTo(before.level);
      const quarter = ring.sampleAt(0.75 * before.at + 0.25 * after.at).level;
      expect(quarter).toBeCloseTo(0.75 * before.level + 0.25 * after.level);
    });
  });
});
