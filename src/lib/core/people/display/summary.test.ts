import { expect, it } from 'vitest';
import { described } from '../../../../../tests/support/described';
import { cueInWords } from './summary';

it.each([
  ['beard', 'grey', 'Beard: grey'],
  ['hair', 'grey', 'Hair: grey'],
  ['hair', 'grey bob', 'grey bob'],
  ['hair', 'trimmed beard', 'trimmed beard'],
  ['voice', 'deep', 'Voice: deep'],
  ['voice', 'deep voice', 'deep voice'],
])('gives the %s "%s" as "%s"', (kind, text, shown) => {
  expect(cueInWords(described('Sam', { [kind]: text }), kind)).toBe(shown);
});
