import fc from 'fast-check';
import { expect, it } from 'vitest';
import { passagesOf } from '../../../../../tests/support/passages';
import { withExistingSources } from './passages';

const texts = (note) => passagesOf(note).map(({ text }) => text);

it.each([
  ['New job. Moving soon!Loves it', ['New job.', 'Moving soon!', 'Loves it']],
  ['Saw Dr. Shah and Mrs. J. Patel. Fine', ['Saw Dr. Shah and Mrs. J. Patel.', 'Fine']],
  ['Scan at 3.30 p.m. on Friday', ['Scan at 3.30 p.m. on Friday']],
  ['see example.org/dal for the recipe', ['see example.org/dal for the recipe']],
  ['- puppy\r\n\r\n• new job\n2) knee\n---', ['puppy', 'new job', 'knee']],
  ['12 March is her birthday', ['12 March is her birthday']],
  ['डॉ. शर्मा से मिले।बेटी पुणे में है।', ['डॉ. शर्मा से मिले।', 'बेटी पुणे में है।']],
  ['નવું ઘર લીધું. ડૉ. શાહને મળ્યા', ['નવું ઘર લીધું.', 'ડૉ. શાહને મળ્યા']],
  ['  \n 🎉 ', []],
])('splits %j', (note, expected) => {
  expect(texts(note)).toEqual(expected);
});

it('loses no letter, and gives each passage its own id', () => {
  const letters = (text) => text.normalize('NFC').replace(/\P{L}/gu, '');
  const pieces = fc.constantFrom('Dr.', 'Mira', 'पुणे', 'ઘર', '.', '।', ' ', '\n', '- ', '1. ', '?');
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 30 }), (note) => {
      const passages = passagesOf(note);
      expect(letters(texts(note).join(''))).toBe(letters(note));
      expect(new Set(passages.map(({ id }) => id)).size).toBe(passages.length);
    }),
    { seed: 1 },
  );
});

it('drops a question that cites a missing passage, or none', () => {
  const questions = [['1'], ['1', '2'], ['1', '3'], []].map((cites) => ({ cites }));
  expect(withExistingSources(questions, passagesOf('One. Two.'))).toEqual(questions.slice(0, 2));
});
