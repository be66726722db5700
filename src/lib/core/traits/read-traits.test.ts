import { expect, it } from 'vitest';
import { traitsInText } from './read-traits';

it.each([
  ['hair up, no specs', { hairForm: 'tied', glasses: 'none' }],
  ["ponytail, doesn't wear glasses", { hairForm: 'tied', glasses: 'none' }],
  ['grey hair red glasses', { hairColour: 'grey', glasses: 'glasses' }],
  ['tall beard glasses', { height: 'tall', beard: 'beard', glasses: 'glasses' }],
  ['yellow raincoat curly', { hairForm: 'curly' }],
  ['clean-shaven', { beard: 'none' }],
  ['used to have a beard', {}],
  ['his wife wears glasses', {}],
  ['not tall', {}],
  ['short temper', {}],
  ['red scarf', {}],
  ['grey hoodie', {}],
  ['tall boots', {}],
  ['mother of the boy', { who: 'woman' }],
])('reads %j', (text, traits) => expect(traitsInText(text)).toEqual(traits));
