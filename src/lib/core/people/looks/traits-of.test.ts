import { expect, it } from 'vitest';
import { blankDetails } from '../details';
import { traitsOf } from './traits-of';

it('reads somebody once while they stay the same', () => {
  const person = { ...blankDetails(), note: 'tall' };
  expect(traitsOf(person)).toBe(traitsOf(person));
});

it('follows details that a form changes in place', () => {
  const person = blankDetails();
  expect(traitsOf(person)).toEqual({});
  person.cues.hair = 'grey';
  expect(traitsOf(person)).toEqual({ hairColour: 'grey' });
  person.tappedTraits.hairColour = null;
  expect(traitsOf(person)).toEqual({});
  person.note = 'tall';
  expect(traitsOf(person)).toEqual({ height: 'tall' });
  person.name = 'Mrs Rao';
  expect(traitsOf(person)).toEqual({ who: 'woman', height: 'tall' });
});
