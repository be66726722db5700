import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { detailsFrom } from './cards';
import { cardsIn } from './cards-file';

it.each([
  ['my sister', "Uma, in your helper's words “my sister”."],
  ['your cousin from Pune', 'Uma, your cousin from Pune.'],
  ['મારી બહેન', 'Uma, તમારા મદદગારના શબ્દોમાં “મારી બહેન”.'],
])('writes the line for a card that says "%s"', (note, line) => {
  expect(detailsFrom({ name: 'Uma', note, whereMet: '', cues: {} }).line.text).toBe(line);
});

it.each([
  ['cards-1.txt', {}],
  ['cards-2.txt', { who: 'woman', height: null, hairColour: 'grey', aid: 'stick' }],
])('opens %s with the taps that it holds', async (file, taps) => {
  const [card] = await cardsIn(new Blob([readFileSync(`tests/fixtures/cards/${file}`)]));
  expect(detailsFrom(card).tappedTraits).toEqual(taps);
});
