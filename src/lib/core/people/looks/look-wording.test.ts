import { afterEach, expect, it, vi } from 'vitest';
import { blankCues, blankDetails } from '../details';
import { spokenSummary } from '../display/spoken-summary';
import { ageOfLooks, cueToCheck, earlierLooksOf, earlierLookText } from './look-wording';

const tappedTraits = { who: 'woman', height: 'tall', hairColour: 'grey', glasses: 'glasses' };
const tapped = { ...blankDetails(), tappedTraits };

afterEach(() => vi.useRealTimers());

it('has something to check of somebody who is described only by taps', () => {
  expect(cueToCheck(tapped)).toBe('Tall, Grey hair, Glasses');
});

it('reads out the taps, but for those that repeat a cue', () => {
  const cues = { ...blankCues(), hair: 'grey bob' };
  expect(spokenSummary({ ...tapped, cues })).toEqual(['grey bob, Woman, Tall, Glasses']);
});

it('says until when a look was true, with the year if that is past', () => {
  vi.setSystemTime(new Date('2026-06-01T12:00'));
  const look = { cues: { hair: 'grey' }, traits: { hairColour: 'grey' } };
  expect(earlierLookText({ ...look, until: '2026-04-20' })).toBe('grey until April');
  expect(earlierLookText({ ...look, until: '2025-04-20' })).toBe('grey until April 2025');
});

it.each([
  ['2026-03-02', undefined, ''],
  ['2026-03-01', undefined, '3 months ago'],
  ['2023-01-01', undefined, '3 years ago'],
  ['2023-01-01', '2025-10-01', '8 months ago'],
  [undefined, undefined, ''],
])('gives looks set on %s and confirmed on %s the age "%s"', (setOn, confirmed, age) => {
  vi.setSystemTime(new Date('2026-06-01T12:00'));
  expect(ageOfLooks(setOn, { cues: {}, traits: {}, confirmed })).toBe(age);
});

it('gives as earlier only what is no longer true', () => {
  const cues = { ...blankCues(), hair: 'long grey plait', clothes: 'suit', beard: 'no beard' };
  const earlierLooks = [
    { until: '2020-06-20', cues: { hair: 'grey' }, traits: {} },
    { until: '2020-05-20', cues: { hair: 'Grey', clothes: 'parka' }, traits: {} },
    { until: '2020-04-20', cues: { beard: 'beard' }, traits: { beard: 'beard' } },
  ];
  expect(earlierLooksOf({ cues, earlierLooks }).map(({ text }) => text)).toEqual([
    'parka until May 2020',
    'beard until April 2020',
  ]);
});

it.each([
  ['clothes', 'parka', 'no parka', true],
  ['clothes', 'टोपी', 'टोपी नहीं', true],
  ['clothes', 'tie', 'tie-dyed shirt', true],
  ['hair', 'red', 'tapered', true],
  ['hair', 'grey', 'was grey, now red', true],
  ['clothes', 'parka', 'Parka, red boots', false],
])('takes the %s "%s", now "%s", to be over: %s', (kind, earlier, now, isOver) => {
  const earlierLooks = [{ until: '2020-06-20', cues: { [kind]: earlier }, traits: {} }];
  const cues = { ...blankCues(), [kind]: now };
  expect(earlierLooksOf({ cues, earlierLooks })).toHaveLength(isOver ? 1 : 0);
});
