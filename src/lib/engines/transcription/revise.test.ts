import fc from 'fast-check';
import { expect, it } from 'vitest';
import { revise } from './revise';
import { textOf } from './segment';
import { spread } from './word-times';

const SPAN = { start: 10, end: 20 };
const heard = (text) =>
  spread(
    text
      .split(' ')
      .filter(Boolean)
      .map((word) => ({ text: word, confidence: 0.4 })),
    SPAN,
  );
const texts = fc.array(fc.constantFrom('the', 'a', 'dog', 'ran', 'घर', '—'), { maxLength: 12 });
const check = (property) => fc.assert(property, { seed: 14 });

it('a corrected word takes the time of the one that it replaces, and is certain', () => {
  const words = heard('we met in Puna last May');
  expect(revise(words, ' We met in  Pune\nlast May.')).toEqual([
    { ...words[0], text: 'We' },
    ...words.slice(1, 3),
    { ...words[3], text: 'Pune', confidence: 1 },
    words[4],
    { ...words[5], text: 'May.' },
  ]);
});

it('text typed for a segment with no words fills its time', () => {
  expect(revise([], 'ઘર ગઈ', SPAN).map(({ start, end }) => [start, end])).toEqual([
    [10, 15],
    [15, 20],
  ]);
});

it('any revision says the new text, in order, inside the segment', () =>
  check(
    fc.property(texts, texts, (was, is) => {
      const revised = revise(heard(was.join(' ')), is.join(' '), SPAN);
      expect(textOf(revised)).toBe(is.join(' '));
      const times = [SPAN.start, ...revised.flatMap(({ start, end }) => [start, end]), SPAN.end];
      expect(times).toEqual(times.toSorted((a, b) => a - b));
    }),
  ));

it('the unchanged start stays as it was, whatever follows', () =>
  check(
    fc.property(texts, texts, texts, (start, was, is) => {
      const words = heard([...start, ...was].join(' '));
      const revised = revise(words, [...start, ...is].join(' '), SPAN);
      expect(revised.slice(0, start.length)).toEqual(words.slice(0, start.length));
    }),
  ));

it('words on both sides of a change keep their times', () =>
  check(
    fc.property(texts, texts, fc.nat(3), (start, end, count) => {
      const words = heard([...start, 'old', ...end].join(' '));
      const revised = revise(words, [...start, ...Array(count).fill('new'), ...end].join(' '));
      expect(revised.toSpliced(start.length, count)).toEqual(words.toSpliced(start.length, 1));
    }),
  ));
