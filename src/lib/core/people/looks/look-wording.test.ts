import { afterEach, expect, it, vi } from 'vitest';
import { blankCues, blankDetails } from '../details';
import { spokenSummary } from '../display/spoken-summary';
import { cueToCheck, earlierLookText } from './look-wording';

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
