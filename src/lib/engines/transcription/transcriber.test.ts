import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { noise, record, silence, SPOKEN, STEADY_SOUNDS } from '../../../../tests/support/sounds';
import { unpackAudio } from './audio';
import { loudnessDetector } from './loudness-detector';
import { textOf } from './segment';
import { FRAME, joinSound, SAMPLE_RATE, secondsIn, splitFrames } from './sound';

/** A made-up language: word n is a level of n / 1000, held for some frames. */
const say = (lengths) =>
  joinSound(
    lengths.map((frames, place) => new Float32Array(frames * FRAME).fill((place + 1) / 1000)),
  );
const textFor = (lengths) => lengths.map((_, place) => place + 1).join(' ');
const levelsIn = (sound) => splitFrames(sound).map(([sample]) => Math.round(sample * 1000));
const model = {
  detectVoice: async (sound) => levelsIn(sound).map((level) => (level ? 1 : 0)),
  transcribe: async (sound) =>
    [...new Set(levelsIn(sound))]
      .filter(Boolean)
      .map((level) => ({ text: `${level}`, confidence: 0.5 })),
};
const wordsIn = (segments) => segments.flatMap(({ words }) => words);
const LONG_TALK = Array(250).fill(12);

function expectNoSoundLost({ segments, audio }, sound) {
  expect(segments.map(({ start }) => start)).toEqual([
    0,
    ...segments.slice(0, -1).map(({ end }) => end),
  ]);
  expect(audio.reduce((sum, each) => sum + unpackAudio(each).length, 0)).toBe(sound.length);
}

it('talk with no pause is given whole, each word once, in segments that meet', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: 7, max: 16 }), { minLength: 1, maxLength: 120, size: 'max' }),
      async (lengths) => {
        const got = await record(model, say(lengths));
        expect(textOf(wordsIn(got.segments))).toBe(textFor(lengths));
        expectNoSoundLost(got, say(lengths));
        for (const { start, end, words } of got.segments) {
          const times = [start, ...words.flatMap((word) => [word.start, word.end]), end];
          expect(times).toEqual(times.toSorted((a, b) => a - b));
        }
      },
    ),
    { seed: 14, numRuns: 10 },
  ));

it('hands over unbroken talk every three seconds, with the words read so far', async () => {
  const talk = say(LONG_TALK.slice(0, 80));
  const { segments, unfinished } = await record(model, talk);
  let reached = 0;
  for (const { after, next } of unfinished) {
    const starts = segments.slice(after, after + next.length).map(({ start }) => start);
    expect(next.map(({ segment }) => segment.start)).toEqual(starts);
    const { segment, audio } = next.at(-1);
    expect(unpackAudio(audio).length / SAMPLE_RATE).toBeCloseTo(segment.end - segment.start);
    expect(segment.end - reached).toBeLessThan(3.1);
    reached = segment.end;
  }
  expect(talk.length / SAMPLE_RATE - reached).toBeLessThan(3.1);
  const afterFirstCut = unfinished.find(({ next }) => next.length === 2);
  expect(textOf(afterFirstCut.next[0].segment.words)).toMatch(/^1 2 3 /);
});

it('a pause ends a segment, and a knock makes none', async () => {
  const sound = joinSound([say([20, 20]), silence(1.6), say([2]), silence(1.6), say([20])]);
  const { segments } = await record(model, sound);
  expect(segments.map(({ words }) => textOf(words))).toEqual(['1 2', '1']);
  expect(segments[1].end).toBe(sound.length / SAMPLE_RATE);
});

it('far behind, it keeps the sound unread until it has caught up', async () => {
  const got = await record(model, say(LONG_TALK), { allAtOnce: true });
  expectNoSoundLost(got, say(LONG_TALK));
  expect(got.segments[0].words).toEqual([]);
  expect(wordsIn(got.segments).at(-1).text).toBe('250');
});

it('when the models die, it says so once and keeps the words so far and the sound to come', async () => {
  let reads = 0;
  const dying = {
    ...model,
    transcribe: (sound) => (reads++ ? Promise.reject('dead') : model.transcribe(sound)),
  };
  const first = say([20, 20]);
  const got = await record(dying, joinSound([first, silence(1), say([30]), silence(1), SPOKEN]), {
    allAtOnce: true,
  });
  expect(got.failures).toEqual(['dead']);
  expect(got.segments.map(({ words }) => textOf(words))).toEqual(['1 2', '', '']);
  expect(got.segments[0].end).toBeGreaterThan(secondsIn(40));
});

describe('with no models', () => {
  it.each(Object.keys(STEADY_SOUNDS))('%s gives no segment', async (name) => {
    expect((await record(loudnessDetector(), STEADY_SOUNDS[name])).segments).toEqual([]);
  });

  it('speech in a noisy room is cut at its pauses', async () => {
    const room = noise(12, 0.01);
    const talk = joinSound([silence(1), SPOKEN, silence(2), SPOKEN]);
    const { segments } = await record(
      loudnessDetector(),
      room.map((hiss, at) => hiss + (talk[at] ?? 0)),
    );
    expect(segments.map(({ words }) => words)).toEqual([[], []]);
    expect(segments[0].start).toBeLessThan(1);
    expect(segments[0].end).toBeGreaterThan(1 + SPOKEN.length / SAMPLE_RATE);
  });
});
