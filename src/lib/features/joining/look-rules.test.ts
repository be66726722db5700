import { expect, it } from 'vitest';
import { blankCues, blankDetails } from '$lib/core/people/details';
import { newPerson } from '$lib/core/people/person';
import { Joining } from './joining';
import { joinPeople } from './person-rules';

const [JANUARY, APRIL] = ['2026-01-10', '2026-04-20'];

/** Sam, with these cues and taps all set on one day. */
function sam(day, cues, tappedTraits = {}) {
  const dated = (looks) => Object.fromEntries(Object.keys(looks).map((kind) => [kind, day]));
  const details = {
    ...blankDetails(),
    name: 'Sam',
    cues: { ...blankCues(), ...cues },
    tappedTraits,
  };
  const lookDates = { cues: dated(cues), traits: dated(tappedTraits) };
  return { ...newPerson('sam', details), lookDates };
}

const merged = (mine, theirs) =>
  joinPeople(mine, theirs, new Joining({ id: 'sam', nameOf: String }));

it('joins taps by kind, and keeps the older of two as an earlier look', () => {
  const older = sam(JANUARY, {}, { hairColour: 'grey', height: 'tall' });
  const newer = sam(APRIL, {}, { hairColour: 'red', aid: 'stick' });
  for (const joined of [merged(older, newer), merged(newer, older)]) {
    expect(joined.tappedTraits).toEqual({ hairColour: 'red', height: 'tall', aid: 'stick' });
    expect(joined.lookDates.traits).toEqual({ hairColour: APRIL, height: JANUARY, aid: APRIL });
    expect(joined.earlierLooks).toEqual([
      { until: APRIL, cues: {}, traits: { hairColour: 'grey' } },
    ]);
  }
});

it('gives a cue its own date, and the later one if both have it', () => {
  const mine = sam(JANUARY, { voice: 'deep', walk: 'quick' });
  const theirs = sam(APRIL, { voice: 'Deep', walk: 'slow' });
  expect(merged(mine, theirs).lookDates.cues).toEqual({ voice: APRIL, walk: JANUARY });
});

it('keeps a correction only with the reading that it corrects', () => {
  const corrected = sam(JANUARY, { hair: 'grey' }, { hairColour: null });
  expect(merged(sam(APRIL, {}), corrected).tappedTraits).toEqual({ hairColour: null });
  expect(merged(sam(APRIL, { hair: 'blonde' }), corrected).tappedTraits).toEqual({});
});

it("doesn't confirm one entry's cues by what was said of the other's", () => {
  const confirmed = sam(JANUARY, { voice: 'deep' });
  confirmed.lookDates.confirmed = APRIL;
  const old = sam('2023-05-01', { clothes: 'parka' });
  for (const { lookDates } of [merged(confirmed, old), merged(old, confirmed)])
    expect(lookDates).toEqual({ cues: { voice: APRIL, clothes: '2023-05-01' }, traits: {} });
});
