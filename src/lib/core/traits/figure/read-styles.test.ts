import { expect, it } from 'vitest';
import { traitsInText } from '../read-traits';
import { readStyles } from './read-styles';

it.each([
  ['long hair in a bun', { tied: 'bun' }],
  ['ponytail', { tied: 'ponytail' }],
  ['pony tail', { tied: 'ponytail' }],
  ['ponytail, never a bun', { tied: 'ponytail' }],
  ['hair tied up', {}],
  ['long dreadlocks', { braided: 'locs' }],
  ['short plait', { braided: 'plait' }],
  ['baseball cap', { hat: 'peaked' }],
  ['woolly hat', { hat: 'brimless' }],
  ['skull cap', { hat: 'brimless' }],
  ['straw hat', {}],
  ['लंबे बालों का जूड़ा', { tied: 'bun' }],
  ['સફેદ ટોપી', { hat: 'brimless' }],
])('reads "%s" as %o', (hair, styles) => {
  expect(readStyles({ hair }, traitsInText(hair))).toEqual(styles);
});

it('gives way to a tap on another trait', () => {
  const cues = { hair: 'ponytail', clothes: 'red cap' };
  expect(readStyles(cues, { hairForm: 'curly', headwear: 'turban' })).toEqual({});
});
