import { expect, it } from 'vitest';
import { Edit } from '$lib/platform/vault/records';
import { described } from '../../../../../tests/support/described';
import { DAY_PLAN, inTodaysClothes } from '../day-plan';
import { spokenSummary } from '../display/spoken-summary';
import { howTheyLook } from '../display/summary';
import { cueToCheck, earlierLookText } from './look-wording';
import { asCorrected, overruledLook } from './overruled';
import { whatSetsApart } from './set-apart';
import { traitsOf } from './traits-of';

it.each([
  ['beard', 'grey beard', { beard: 'none' }, ''],
  ['glasses', 'round, red', { glasses: 'none' }, ''],
  ['glasses', 'none', { glasses: 'glasses' }, ''],
  ['hair', 'not bald', { hairLength: 'bald' }, ''],
  ['hair', 'long grey hair', { hairColour: 'red' }, ''],
  ['hair', 'बाल लंबे, सफ़ेद दाढ़ी', { beard: 'none' }, 'बाल लंबे'],
  ['clothes', 'green parka, red cap', { headwear: 'turban' }, 'green parka'],
  ['clothes', 'no glasses, hat or scarf', { glasses: 'glasses' }, ''],
  ['hair', 'grey bun', { hairForm: 'curly' }, 'grey bun'],
  ['hair', 'black and grey', { hairColour: 'grey' }, 'black and grey'],
  ['beard', 'thin moustache', { beard: 'beard' }, 'thin moustache'],
  ['hair', 'grey bob', { hairColour: null }, 'grey bob'],
])('of the %s "%s", a tap on %o leaves "%s", and the traits', (cue, words, tappedTraits, left) => {
  const sam = described('Sam', { [cue]: words, tappedTraits });
  expect(asCorrected(sam).cues[cue]).toBe(left);
  expect(traitsOf(asCorrected(sam))).toEqual(traitsOf(sam));
  expect(sam.cues[cue]).toBe(words);
});

const shaved = () =>
  described('Sam', {
    beard: 'bushy grey beard',
    tappedTraits: { beard: 'none' },
    lookDates: { cues: { beard: '2020-01-05' }, traits: { beard: '2020-04-20' } },
  });

it('neither shows nor speaks words that a tap overrules', () => {
  const sam = shaved();
  expect(howTheyLook(sam)).toEqual(['No beard']);
  expect(spokenSummary(sam)).toEqual(['No beard']);
  expect(cueToCheck(sam)).toBe('No beard');
  expect(whatSetsApart(sam, [described('Al', { tappedTraits: { beard: 'none' } })])).toEqual([]);
});

it('reads corrected cues once, and again after an edit in place', () => {
  const sam = shaved();
  expect(asCorrected(sam).cues).toBe(asCorrected(sam).cues);
  sam.cues.hair = 'red';
  expect(asCorrected(sam).cues).toMatchObject({ hair: 'red', beard: '' });
});

it('keeps them as a look that ended with the tap', () => {
  expect(earlierLookText(overruledLook(shaved()))).toBe('bushy grey beard until April 2020');
});

it("lets today's hat stand in for a tapped one", () => {
  const records = new Edit();
  records.put(DAY_PLAN, { until: 2, wearing: 'red cap', seat: null, layout: null }, 'sam');
  const sam = described('Sam', { tappedTraits: { headwear: 'turban' } });
  expect(howTheyLook(inTodaysClothes(sam, records, 1))).toEqual(['red cap']);
});
