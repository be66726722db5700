import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  canReachUser,
  chooseAlarm,
  chooseEarbudLost,
  chooseForAskedDoubt,
  chooseForDoubt,
  chooseForName,
  whyUnspoken,
} from './policy';

const CHOICES = {
  confident: chooseForName,
  maybe: chooseForDoubt,
  'asked-for maybe': chooseForAskedDoubt,
};
const USUAL = {
  output: 'voice',
  earbudChecked: true,
  canVibrate: true,
  quiet: false,
  paused: false,
  inPocket: false,
  chimeFirst: false,
  buzzToo: false,
  screenReaderSpeaks: false,
  neverWhisper: false,
  onTodaysList: false,
};
const LINE = { speak: true, announce: true };

it.each([
  ['confident', {}, LINE],
  ['confident', { inPocket: true }, LINE],
  ['confident', { onTodaysList: true }, LINE],
  ['confident', { chimeFirst: true, buzzToo: true }, { ...LINE, chime: 'rising', buzz: 'known' }],
  ['confident', { screenReaderSpeaks: true }, { announce: true }],
  ['confident', { output: 'chime' }, { chime: 'rising' }],
  ['confident', { output: 'buzz' }, { buzz: 'known' }],
  ['confident', { output: 'buzz', onTodaysList: true }, { buzz: 'today' }],
  ['confident', { output: 'buzz', canVibrate: false }, { tones: 'known' }],
  ['confident', { output: 'silent', buzzToo: true }, {}],
  ['confident', { output: 'silent', quiet: true }, {}],
  ['confident', { earbudChecked: false }, { buzz: 'known' }],
  ['confident', { earbudChecked: false, output: 'chime' }, { buzz: 'known' }],
  ['confident', { earbudChecked: false, inPocket: true, onTodaysList: true }, { buzz: 'today' }],
  ['confident', { earbudChecked: false, canVibrate: false }, {}],
  ['confident', { quiet: true }, { buzz: 'known' }],
  ['confident', { quiet: true, output: 'chime' }, { buzz: 'known' }],
  ['confident', { quiet: true, canVibrate: false }, {}],
  ['confident', { paused: true }, {}],
  ['confident', { neverWhisper: true, earbudChecked: false }, {}],

  ['maybe', {}, {}],
  ['maybe', { inPocket: true }, { buzz: 'could-be' }],
  ['maybe', { inPocket: true, onTodaysList: true }, { buzz: 'could-be' }],
  ['maybe', { inPocket: true, canVibrate: false }, { tones: 'could-be' }],
  ['maybe', { inPocket: true, neverWhisper: true }, {}],
  ['asked-for maybe', {}, LINE],
  ['asked-for maybe', { quiet: true }, {}],
  ['asked-for maybe', { inPocket: true, earbudChecked: false }, { buzz: 'could-be' }],
])('%s with %o gives %o', (state, changes, output) => {
  const all = { ...USUAL, ...changes };
  expect(CHOICES[state](all, all)).toEqual(output);
});

it.each([
  [{}, {}],
  [{ inPocket: true }, { ...LINE, buzz: 'camera-stopped' }],
  [{ inPocket: true, earbudChecked: false }, { buzz: 'camera-stopped' }],
  [{ inPocket: true, output: 'buzz', canVibrate: false }, { tones: 'camera-stopped' }],
  [{ inPocket: true, earbudChecked: false, canVibrate: false }, { tones: 'camera-stopped' }],
  [{ inPocket: true, paused: true }, {}],
])('a stopped camera with %o gives %o', (changes, output) => {
  expect(chooseAlarm({ ...USUAL, ...changes })).toEqual(output);
});

it.each([
  [{}, { buzz: 'earbud-lost' }],
  [{ canVibrate: false }, { chime: 'falling' }],
  [{ canVibrate: false, quiet: true }, {}],
  [{ output: 'buzz' }, {}],
  [{ paused: true }, {}],
])('a lost earbud with %o gives %o', (changes, output) => {
  expect(chooseEarbudLost({ ...USUAL, earbudChecked: false, ...changes })).toEqual(output);
});

it('keeps its promises in every combination', () => {
  const anyMoment = fc.record({
    ...Object.fromEntries(Object.keys(USUAL).map((key) => [key, fc.boolean()])),
    output: fc.constantFrom('voice', 'chime', 'buzz', 'silent'),
  });
  const property = fc.property(
    fc.constantFrom(...Object.keys(CHOICES)),
    anyMoment,
    (state, all) => {
      const output = CHOICES[state](all, all);
      const isSpoken = !!(output.speak || output.announce);
      expect(isSpoken).toBe(state !== 'maybe' && !whyUnspoken(all, all));
      if (isSpoken) expect(all.output).toBe('voice');
      if (!all.earbudChecked || all.quiet)
        expect(Object.keys(output).filter((key) => key !== 'buzz')).toEqual([]);
      if (all.neverWhisper || all.paused || !canReachUser(all)) expect(output).toEqual({});
    },
  );
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
