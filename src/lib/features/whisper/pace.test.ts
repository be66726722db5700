import { expect, it, onTestFinished, vi } from 'vitest';
import { Recognizer } from '$lib/engines/recognition/recognizer';
import { startLoop } from '../../../../tests/support/read-loop';
import { axis, known, reading, seen } from '../../../../tests/support/readings';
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

it('reads less often once the faces in view are settled, but not while a line plays', () => {
  const pace = new Pace();
  pace.see([{ track: 1, verdict: { state: 'confident' } }], 0);
  expect(
    [pace.interval(false), pace.interval(false, true), pace.interval(true, true)].map((ms) =>
      Math.round(1000 / ms),
    ),
  ).toEqual([4, 6, 6]);
});

it('samples mouths only with "Speak in groups" on and several faces in view', () => {
  const pace = new Pace();
  pace.see([UNKNOWN], 0);
  expect(pace.mouthInterval(true)).toBeNull();
  pace.see([UNKNOWN, { ...UNKNOWN, track: 2 }], 200);
  expect(pace.mouthInterval(false)).toBeNull();
  expect(pace.mouthInterval(true)).toBeLessThan(1000 / 15);
});

it.each([60, 200, 300])(
  'names a face on the first read after its second, when finding it takes %i ms',
  async (findMs) => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const [recognizer, pace] = [new Recognizer(), new Pace()];
    const { read, see, interval } = startLoop({ readMs: 60, result: reading(seen(axis(0))) });
    const startedAt = performance.now();
    const namedAt = [];
    read.mockImplementationOnce(
      () => new Promise((resolve) => setTimeout(resolve, findMs, reading(seen(axis(0))))),
    );
    interval.mockImplementation(() => pace.interval(true));
    see.mockImplementation((faces, at) => {
      const sightings = recognizer.observe(faces, at, [known('sam', 0)]);
      pace.see(sightings, at, recognizer.nextSteadyAt);
      if (sightings[0].verdict.state === 'confident') namedAt.push(at - startedAt);
    });
    await vi.advanceTimersByTimeAsync(2000);
    expect(namedAt[0]).toBeGreaterThanOrEqual(1000);
    expect(namedAt[0]).toBeLessThan(1010);
  },
);
