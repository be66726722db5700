import { expect, it } from 'vitest';
import { axis, resembling, seen } from '../../../../../tests/support/readings';
import { isSamePicture, judgePhoto, majorityOf } from './judge-photo';

const shotOf = (who, view) => ({
  crop: `${who}${view}`,
  fingerprint: resembling(who, 0.9, 100 + view),
});

it.each([
  ['the three who follow a wrong first', [0, 1, 1, 1], ['11', '12', '13']],
  ['the first of two who tie', [0, 1], ['00']],
  ['those around a wrong one', [0, 1, 0], ['00', '02']],
])('keeps %s', (_, people, kept) => {
  expect(majorityOf(people.map(shotOf)).map(({ crop }) => crop)).toEqual(kept);
});

it.each([
  ['a copy saved in another format', 0.98, true],
  ['another photo from the same sitting', 0.97, false],
])('knows whether %s is the same picture', (_, score, isSame) => {
  const [first, second] = [axis(0), resembling(0, score)].map((fingerprint) => ({
    crop: '',
    fingerprint,
  }));
  expect(isSamePicture(first, second)).toBe(isSame);
});

it.each([
  ['burnt-out', { burntShare: 0.5 }],
  ['cut-off', { outsideShare: 0.15 }],
])('refuses a face that is %s', async (refusal, fault) => {
  expect(await judgePhoto([{ ...seen(axis(0)), burntShare: 0, outsideShare: 0, ...fault }])).toBe(
    refusal,
  );
});
