import fc from 'fast-check';
import { expect, it } from 'vitest';
import { joinAtSeam } from './seam';
import { textOf } from './segment';

const WORD_SECONDS = 0.4;
const wordsFrom = (start, texts) =>
  texts.map((text, place) => ({
    text,
    confidence: 1,
    start: start + place * WORD_SECONDS,
    end: start + (place + 1) * WORD_SECONDS,
  }));
const join = (earlier, laterStart, later, cut) =>
  joinAtSeam(wordsFrom(0, earlier.split(' ')), wordsFrom(laterStart, later.split(' ')), cut).map(
    textOf,
  );

it('drops the half-heard words at both edges, and parts at the comma', () => {
  expect(join('she got a new job, and she lo.', 0.8, 'Uh new job, and she loves it', 2.3)).toEqual([
    'she got a new job,',
    'and she loves it',
  ]);
});

it('keeps a word that was really said again and again', () => {
  expect(join('I said oh no no no wa', 0.8, 'oh no no no way', 1.6)).toEqual([
    'I said oh no',
    'no no way',
  ]);
});

it('goes by time when the chunks agree on nothing', () => {
  expect(join('a b c d', 0.8, 'w x y z', 1.2)).toEqual(['a b c', 'x y z']);
});

it('keeps all of one chunk when the other gave no words', () => {
  const words = wordsFrom(0, ['a', 'b', 'c']);
  expect(joinAtSeam(words, [], 0.8).map(textOf)).toEqual(['a b', 'c']);
  expect(joinAtSeam([], words, 0.8).map(textOf)).toEqual(['a b', 'c']);
});

it('loses and doubles no word, with drifting times and garbled edges', () => {
  const seam = fc.record({
    // Words come round again, as they do in speech, but not within one overlap.
    vocabulary: fc.integer({ min: 10, max: 30 }),
    before: fc.integer({ min: 1, max: 20 }),
    overlap: fc.integer({ min: 4, max: 9 }),
    after: fc.integer({ min: 1, max: 20 }),
    drift: fc.double({ min: -1, max: 1, noNaN: true }),
    garbled: fc.tuple(fc.boolean(), fc.boolean()),
  });
  fc.assert(
    fc.property(seam, ({ vocabulary, before, overlap, after, drift, garbled }) => {
      const said = Array.from(
        { length: before + overlap + after },
        (_, at) => `w${at % vocabulary}`,
      );
      const [earlier, later] = [said.slice(0, before + overlap), said.slice(before)];
      if (garbled[0]) earlier[earlier.length - 1] = 'um';
      if (garbled[1]) later[0] = 'er';
      const joined = joinAtSeam(
        wordsFrom(0, earlier),
        wordsFrom(before * WORD_SECONDS + drift, later),
        (before + overlap / 2) * WORD_SECONDS,
      );
      expect(textOf(joined.flat())).toBe(said.join(' '));
    }),
    { seed: 14, numRuns: 500 },
  );
});
