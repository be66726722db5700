import { expect, it } from 'vitest';
import { detailsFrom } from './cards';

it.each([
  ['my sister', "Uma, in your helper's words “my sister”."],
  ['your cousin from Pune', 'Uma, your cousin from Pune.'],
  ['મારી બહેન', 'Uma, તમારા મદદગારના શબ્દોમાં “મારી બહેન”.'],
])('writes the line for a card that says "%s"', (note, line) => {
  expect(detailsFrom({ name: 'Uma', note, whereMet: '', cues: {} }).line.text).toBe(line);
});
