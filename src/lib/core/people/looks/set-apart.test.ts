import { expect, it } from 'vitest';
import { blankCues, blankDetails, type Cues, type Details } from '../details';
import { whatSetsApart } from './set-apart';

const withCues = (cues: Partial<Cues>): Details => ({
  ...blankDetails(),
  cues: { ...blankCues(), ...cues },
});

/** A trait as its value, and a cue as its words in quotes. */
const apart = (person: Partial<Cues>, ...others: Partial<Cues>[]): string[] =>
  whatSetsApart(withCues(person), others.map(withCues)).map((one) =>
    'trait' in one ? one.trait.value : `"${one.text}"`,
  );

it('gives first what the fewest share, and leaves out what all do', () => {
  const person = { build: 'tall', hair: 'grey', beard: 'yes', voice: 'Deep' };
  expect(
    apart(person, { build: 'tall', hair: 'silver' }, { build: '6ft 2', voice: 'deep' }),
  ).toEqual(['beard', 'grey', '"Deep"']);
});

it('gives a trait without the cue that it was read from', () => {
  expect(apart({ glasses: 'round, red' }, { glasses: 'none' })).toEqual(['glasses']);
});

it('gives the cue without its traits, where the cue tells more people apart', () => {
  expect(apart({ glasses: 'round' }, { glasses: 'square' }, {})).toEqual(['"round"']);
});

it('sees no difference between two ways to write one trait', () => {
  expect(apart({ glasses: 'no', beard: 'yes' }, { glasses: 'none', beard: 'bushy' })).toEqual([]);
});

it('has nothing to say when there is nobody else', () => {
  expect(apart({ build: 'tall', clothes: 'red coat' })).toEqual([]);
});
