import { expect, it } from 'vitest';
import { Pace } from './pace';

const UNSTEADY = { track: 1, verdict: { state: 'maybe', because: 'unsteady' } };
const UNKNOWN = { track: 1, verdict: { state: 'no-match' } };

it('saves battery except while a new face is being decided', () => {
  const pace = new Pace();
  const readsASecond = (at, ...sightings) => {
    pace.see(sightings, at);
    return Math.round(1000 / pace.interval(true));
  };
  expect(readsASecond(0)).toBe(2);
  expect(1000 / pace.interval(false)).toBeCloseTo(6);
  expect(readsASecond(500, UNSTEADY)).toBe(6);
  expect(readsASecond(1500, { track: 1, verdict: { state: 'confident' } })).toBe(2);
  expect(readsASecond(9000, { ...UNKNOWN, replaced: true })).toBe(6);
  expect(readsASecond(11_000, UNKNOWN)).toBe(2);
  expect(readsASecond(20_000, UNSTEADY)).toBe(2);
});

it('samples mouths only with "Speak in groups" on and several faces in view', () => {
  const pace = new Pace();
  pace.see([UNKNOWN], 0);
  expect(pace.glanceInterval(true)).toBeNull();
  pace.see([UNKNOWN, { ...UNKNOWN, track: 2 }], 200);
  expect(pace.glanceInterval(false)).toBeNull();
  expect(pace.glanceInterval(true)).toBeLessThan(1000 / 15);
});
