import fc from 'fast-check';
import { expect, it } from 'vitest';
import { blankDetails } from '$lib/core/people/details';
import { Finder, textsOf } from './finder';

const named = (name, cues = {}, note = '') => ({
  ...blankDetails(),
  name,
  note,
  cues: { ...blankDetails().cues, ...cues },
});
const find = (people, query) =>
  new Finder(people.map((item) => ({ item, texts: textsOf(item, []) }))).find(query);
const isFound = (person, query) => find([person], query).length > 0;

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
  ['Łucja Nowak', 'lucja'],
  ["Nora O'Dell", 'odell'],
  ['आनन्द', 'आनंद'],
  ['=1+1', '=1+1'],
])('%s is found by %s', (name, query) => {
  expect(isFound(named(name), query)).toBe(true);
});

it.each([
  ['Sam', '.*'],
  ['राम', 'रीम'],
])('%s is not found by %s', (name, query) => {
  expect(isFound(named(name), query)).toBe(false);
});

it('finds words from the place and the cues, in any order', () => {
  const raj = { ...named('Raj'), whereMet: 'The river path' };
  raj.cues.clothes = 'green parka';
  expect(isFound(raj, 'Parka, river')).toBe(true);
});

it('finds any name by itself, composed or decomposed', () => {
  const property = fc.property(
    fc.string({ unit: 'grapheme' }).filter((name) => /\p{L}/u.test(name)),
    (name) => isFound(named(name.normalize('NFC')), name.normalize('NFD')),
  );
  fc.assert(property, { seed: 1 });
});

const GATE = [
  named('Tom', { build: 'tall', beard: 'short and grey', clothes: 'green parka' }),
  named('Ed', { build: 'tall', clothes: 'red jacket', walk: 'green boots' }, 'no beard'),
  named('Ria', { clothes: 'लाल साड़ी', glasses: 'round' }),
  named('Vik', { beard: 'thin moustache' }),
  named('Hetal', { hair: 'લાંબો ચોટલો' }),
];

it.each([
  ['tall bearded man green parka', 'Tom'],
  ['green coat', 'Tom'],
  ['beard', 'Tom'],
  ['लंबा दाढ़ी वाला', 'Tom'],
  ['red saree', 'Ria'],
  ['specs', 'Ria'],
  ['laal sadi', 'Ria'],
  ['long plait', 'Hetal'],
  ['હેતલબેન', 'Hetal'],
  ['green pakra', 'Tom'],
])('"%s" finds %s first', (query, name) => {
  expect(find(GATE, query)[0].item.name).toBe(name);
});

it("doesn't find somebody by what they lack", () => {
  expect(find(GATE, 'beard').map(({ item }) => item.name)).not.toContain('Ed');
});

it('marks the words that matched', () => {
  expect(find(GATE, 'coat')[0].excerpts()).toEqual([{ text: 'red jacket', marks: [[4, 10]] }]);
});
