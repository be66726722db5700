import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { axis, known, reading, resembling, seen } from '../../../../tests/support/readings';
import { Recognizer } from './recognizer';
import { personIn } from './verdict';

const SAM = axis(0);
const PEOPLE = [known('sam', 0), known('ana', 1)];
const CONFIDENT = { state: 'confident', person: 'sam' };
const NO_MATCH = { state: 'no-match' };
const maybe = (because) => ({ state: 'maybe', person: 'sam', because });

function camera(people = PEOPLE) {
  const recognizer = new Recognizer();
  let at = 0;
  /** Shows the same faces for some frames, and gives the last verdicts. */
  function show(faces, frames = 1, everyMs = 200) {
    let sightings;
    while (frames--) sightings = recognizer.observe(reading(...faces), (at += everyMs), people);
    return sightings.map(({ verdict }) => verdict);
  }
  return { recognizer, show, now: () => at };
}

describe('time', () => {
  it('needs a whole second, however many frames agree', () => {
    const { show } = camera();
    expect(show([seen(SAM)], 20, 50)).toEqual([maybe('unsteady')]);
    expect(show([seen(SAM)], 1, 50)).toEqual([CONFIDENT]);
  });

  it('needs five frames, however long they take', () => {
    const { show } = camera();
    expect(show([seen(SAM)], 4, 2000)).toEqual([maybe('unsteady')]);
    expect(show([seen(SAM)], 1, 2000)).toEqual([CONFIDENT]);
  });

  it('needs one frame that faces the camera', () => {
    const { show } = camera();
    expect(show([seen(SAM, { yaw: 32 })], 20)).toEqual([maybe('unsteady')]);
    show([seen(SAM)]);
    expect(show([seen(SAM, { yaw: 32 })])).toEqual([CONFIDENT]);
  });

  it.each([
    ['a weak frame', [seen(resembling(0, 0.59))]],
    ['no face', []],
    ['an all-zero fingerprint', [seen(new Float32Array(192))]],
    ['a NaN fingerprint', [seen(SAM.map(() => NaN))]],
  ])('starts again after %s', (_, faces) => {
    const { show } = camera();
    show([seen(SAM)], 10);
    expect(show(faces)).not.toContainEqual(CONFIDENT);
    expect(show([seen(SAM)], 5)).toEqual([maybe('unsteady')]);
    expect(show([seen(SAM)])).toEqual([CONFIDENT]);
  });

  it('needs a fresh second after a reset, and ignores frames from before it', () => {
    const { recognizer, show, now } = camera();
    show([seen(SAM)], 10);
    recognizer.reset(now() + 100);
    expect(recognizer.observe(reading(seen(SAM)), now() + 50, PEOPLE)).toBeNull();
    expect(show([seen(SAM)], 5)).toEqual([maybe('unsteady')]);
  });
});

describe('a frame too poor to judge', () => {
  const BLUR = [seen(axis(50), { sharpness: 0.1 })];

  it('gives no name, and does not restart the count', () => {
    const { show } = camera();
    show([seen(SAM)], 10);
    expect(show(BLUR, 5)).toEqual([NO_MATCH]);
    expect(show([seen(SAM)])).toEqual([CONFIDENT]);
  });

  it('does not count towards the second', () => {
    const { show } = camera();
    show([seen(SAM)]);
    show(BLUR, 5);
    expect(show([seen(SAM)], 4)).toEqual([maybe('unsteady')]);
    expect(show([seen(SAM)])).toEqual([CONFIDENT]);
  });

  it('restarts it after all, if the spell is long', () => {
    const { show } = camera();
    show([seen(SAM)], 10);
    show(BLUR, 10);
    expect(show([seen(SAM)])).toEqual([maybe('unsteady')]);
  });
});

describe('a swap', () => {
  it('takes the name away on that read, and a late read of Sam does not bring it back', () => {
    const { recognizer, show, now } = camera();
    show([seen(SAM)], 10);
    expect(show([seen(axis(50))])).toEqual([NO_MATCH]);
    expect(recognizer.observe(reading(seen(SAM)), now() - 100, PEOPLE)).toBeNull();
  });

  it('is noticed even when both faces resemble the same person', () => {
    const { show } = camera();
    const lean = (sign) => resembling(0, 0.72).map((value, i) => (i === 0 ? value : sign * value));
    expect(show([seen(lean(1))], 10)).toEqual([CONFIDENT]);
    expect(show([seen(lean(-1))])).toEqual([maybe('unsteady')]);
  });
});

describe('several faces', () => {
  const other = (width) => seen(axis(50), { track: 2, x: 700, width });

  it('are none of them Confident, unless one is much nearer', () => {
    expect(camera().show([seen(SAM), other(170)], 10)).toEqual([maybe('crowd'), NO_MATCH]);
    expect(camera().show([seen(SAM), other(100)], 10)).toEqual([CONFIDENT, NO_MATCH]);
    expect(camera().show([seen(SAM), other(400)], 10)).toEqual([maybe('crowd'), NO_MATCH]);
  });

  it('never share a name, and Sam is not spoken while two resemble him', () => {
    const second = seen(resembling(0, 0.8), { track: 2, x: 700, width: 90 });
    expect(camera().show([seen(SAM), second], 10)).toEqual([maybe('contested'), NO_MATCH]);
  });
});

it.each(['child', 'look-alike', 'user'])('a %s hold stays at Maybe', (hold) => {
  expect(camera([known('sam', 0, { hold })]).show([seen(SAM)], 30)).toEqual([maybe(hold)]);
});

it("somebody off the event list doesn't get the name of a look-alike on it", () => {
  const twin = resembling(0, 0.8);
  const people = [known('sam', 0), known('twin', 1, { template: twin, sought: false })];
  expect(camera(people).show([seen(twin)], 30)).toEqual([NO_MATCH]);
});

it('whatever the camera sees, a name rests on a second and five frames of that person', () => {
  const who = fc.constantFrom('sam', 'ana', 'nobody');
  const prints = { sam: SAM, ana: axis(1), nobody: axis(50) };
  const scene = fc.record({
    faces: fc.array(fc.tuple(who, fc.constantFrom(80, 200, 400)), { maxLength: 3 }),
    frames: fc.integer({ min: 1, max: 9 }),
    everyMs: fc.integer({ min: 30, max: 600 }),
  });
  let named = 0;
  const property = fc.property(fc.array(scene, { maxLength: 8 }), (scenes) => {
    const { show, now } = camera();
    const history = [];
    for (const { faces, frames, everyMs } of scenes) {
      for (let frame = 0; frame < frames; frame++) {
        const verdicts = show(
          faces.map(([name, width], track) => seen(prints[name], { track, width })),
          1,
          everyMs,
        );
        history.push({ at: now(), names: faces.map(([name]) => name) });

        const names = verdicts.map(personIn).filter(Boolean);
        expect(new Set(names).size).toBe(names.length);
        const sure = verdicts.flatMap((verdict, track) =>
          verdict.state === 'confident' ? track : [],
        );
        expect(sure.length).toBeLessThanOrEqual(1);
        for (const track of sure) {
          const run = history.slice(
            history.findLastIndex((past) => past.names[track] !== verdicts[track].person) + 1,
          );
          expect(run.length).toBeGreaterThanOrEqual(5);
          expect(now() - run[0].at).toBeGreaterThanOrEqual(1000);
          named++;
        }
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(named).toBeGreaterThan(50);
});
