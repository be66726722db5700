import { expect, it } from 'vitest';
import { blankSentence, movesAfter, readSentence } from './sentence';

function moved(text, at, place) {
  const sentence = { ...blankSentence(), text };
  return { ...sentence, moves: movesAfter(sentence, at, place) };
}
const placesOf = (sentence) => readSentence(sentence).clauses.map(({ place }) => place);

it.each([
  ['Sam, tall, smells of lavender', ['name', 'build', 'clothes']],
  ['Sam, smells of lavender oil', ['name', 'clothes']],
  ['Sam, keeps bees', ['name', 'aside']],
])('keeps a move with its clause when the text becomes "%s"', (text, places) => {
  expect(placesOf({ ...moved('Sam, smells of lavender', 1, 'clothes'), text })).toEqual(places);
});

it('keeps only the latest move of a clause', () => {
  const sentence = moved('Sam, keeps bees', 1, 'clothes');
  expect(movesAfter(sentence, 1, 'note')).toEqual([{ text: 'keeps bees', place: 'note' }]);
});

it('has no name once the name is moved elsewhere', () => {
  expect(readSentence(moved('Kickoff, tall', 0, 'whereMet')).name).toBe('');
});
