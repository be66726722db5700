import fc from 'fast-check';
import { expect, it } from 'vitest';
import { blankDetails } from './details';
import { matchesSearch } from './search';

const named = (name) => ({ ...blankDetails(), name });

it.each([
  ['José', 'Jose\u0301'],
  ['Jose\u0301', 'JOSÉ'],
  ['José', '  jose '],
  ['ज़ोया', 'जोया'],
  ['\u095bोया', 'ज\u093cोया'],
  ['હેતલબેન', 'હેતલ'],
  ['Sam ❤️', '❤'],
  ["O'Neil", 'o’neil'],
  ['<b>Sam</b>', '<b>'],
  ['Sam *', '*'],
  ['Łucja Nowak', 'lucja'],
  ["Nora O'Dell", 'odell'],
  ['आनन्द', 'आनंद'],
  ['=1+1', '=1+1'],
])('%s is found by %s', (name, query) => {
  expect(matchesSearch(named(name), query)).toBe(true);
});

it.each([
  ['Sam', '.*'],
  ['Sam', 'sam ana'],
  ['राम', 'रीम'],
])('%s is not found by %s', (name, query) => {
  expect(matchesSearch(named(name), query)).toBe(false);
});

it('finds words from the place and the cues, in any order', () => {
  const raj = { ...named('Raj'), whereMet: 'The river path' };
  raj.cues.clothes = 'green parka';
  expect(matchesSearch(raj, 'Parka, river')).toBe(true);
});

it('finds any name by itself, composed or decomposed', () => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), (name) =>
    matchesSearch(named(name.normalize('NFC')), name.normalize('NFD')),
  );
  fc.assert(property, { seed: 1 });
});
