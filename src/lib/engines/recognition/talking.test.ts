import { describe, expect, it } from 'vitest';
import { axis, known, reading, seen } from '../../../../tests/support/readings';
import { Recognizer } from './recognizer';
import { Talking } from './talking';

const wave = (at, perSecond) => 0.5 - 0.5 * Math.cos((2 * Math.PI * perSecond * at) / 1000);
const skips = () => ({ opening: 0.03, width: 0.8 });
const talks = (at) => ({ opening: 0.4 * wave(at, 3), width: 0.8 });
const jitters = (at) => ({ opening: 0.06 * wave(at, 5), width: 0.8 });
const yawns = (at) => ({ opening: wave(at, 0.5), width: 0.8 });
const gapes = (at) => ({ opening: 0.3 + 0.45 * wave(at, 2), width: 0.8 });
const parts = (at) => ({ opening: 0.14 + 0.28 * wave(at, 2), width: 0.8 });
const hovers = (at) => ({ opening: 0.16 + 0.12 * wave(at, 4), width: 0.8 });
const grins = (at) => ({ opening: 0.5 * wave(at, 2), width: 0.8 + 0.3 * wave(at, 2) });

function watch(mouths, { everyMs = 60, forMs = 3000, seenAt = () => true } = {}) {
  const talking = new Talking();
  const picks = new Set();
  for (let at = 0; at <= forMs; at += everyMs) {
    const faces = mouths.map((mouthAt, track) => ({ track, mouth: mouthAt(at), replaced: false }));
    if (seenAt(at)) talking.follow(faces, at);
    picks.add(talking.talkerAt(at));
  }
  return { talking, picks: [...picks].filter((track) => track !== undefined) };
}

it('picks the one who talks among quiet faces', () => {
  expect(watch([skips, talks, jitters, hovers]).picks).toEqual([1]);
});

it.each([
  ['both talk', [talks, talks]],
  ['one yawns', [yawns, skips]],
  ['an open mouth wobbles, as on a nodding head', [gapes, skips]],
  ['parted lips do the same', [parts, skips]],
  ['one grins again and again', [grins, skips]],
  ['another mouth moves too', [talks, yawns]],
  ["another mouth can't be measured", [talks, () => ({ opening: NaN, width: NaN })]],
  ['samples are few', [talks, skips], { everyMs: 150 }],
  ['samples have gaps', [talks, skips], { everyMs: 30, seenAt: (at) => at % 900 < 500 }],
  ['it has only just begun', [talks, skips], { forMs: 1100 }],
])('picks nobody when %s', (_, mouths, options) => {
  expect(watch(mouths, options).picks).toEqual([]);
});

it("forgets a mouth when another face takes its spot, or when it's no longer seen", () => {
  const { talking } = watch([talks]);
  expect([talking.talkerAt(3000), talking.talkerAt(3400)]).toEqual([0, undefined]);
  talking.follow([{ track: 0, mouth: skips(), replaced: true }], 3060);
  expect(talking.talkerAt(3060)).toBeUndefined();
});

it("calibrates the width to that face's own range", () => {
  const { talking } = watch([grins, jitters], { everyMs: 50 });
  expect(talking.mouthAt(0, 2750).width).toBeCloseTo(1);
  expect(talking.mouthAt(0, 3000).width).toBeCloseTo(0);
  expect(talking.mouthAt(1, 3000).width).toBeCloseTo(0.5);
});

it("counts the opening from that face's own rest, but never takes an open mouth for shut", () => {
  const { talking } = watch([0.18, 0.8].map((opening) => () => ({ opening, width: 0.8 })));
  expect(talking.mouthAt(0, 3000).opening).toBeLessThan(0.1);
  expect(talking.mouthAt(1, 3000).opening).toBeGreaterThan(0.7);
});

describe('"Speak in groups"', () => {
  /** Sam talks beside Ana, with a read on every third sample. */
  function states({ speakInGroups = true, sam = {}, samMouth = talks, anaWidth = 200 } = {}) {
    const recognizer = new Recognizer();
    const people = [known('sam', 0, sam), known('ana', 1)];
    let sightings;
    for (let at = 0; at <= 2700; at += 60) {
      const faces = [
        { ...seen(axis(0)), mouth: samMouth(at) },
        seen(axis(1), { track: 2, x: 600, width: anaWidth }),
      ];
      if (at % 180) recognizer.talking.addMouthSamples(faces, at);
      else sightings = recognizer.observe(reading(...faces), at, people, { speakInGroups });
    }
    return sightings.map(({ verdict }) => verdict.because ?? verdict.state);
  }

  it('lets the talker alone be Confident', () => expect(states()).toEqual(['confident', 'crowd']));

  it('changes nothing while it is off', () =>
    expect(states({ speakInGroups: false })).toEqual(['crowd', 'crowd']));

  it('lifts no hold', () => expect(states({ sam: { hold: 'child' } })).toEqual(['child', 'crowd']));

  it('puts the talker before a much nearer face, which counts while nobody talks', () => {
    expect(states({ anaWidth: 400 })).toEqual(['confident', 'crowd']);
    expect(states({ anaWidth: 400, samMouth: skips })).toEqual(['crowd', 'confident']);
  });
});
