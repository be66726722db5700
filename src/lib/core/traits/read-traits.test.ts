import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readTraits, traitsInText, traitStatements, type WordsAbout } from './read-traits';
import type { WordsField } from './reading/clauses';
import { DESCRIBING, GRAMMAR, NAMING, SUBJECTS, STANDALONE } from './reading/vocabulary';
import { listTraits, valuesOf, type Traits } from './traits';

/** Traits in the order of the closed list. Values that two kinds share say which they are. */
const shown = (traits: Traits): string =>
  listTraits(traits)
    .map(({ kind, value }) => {
      if (value === 'none') return `no-${kind}`;
      return kind === 'hairLength' && value !== 'bald' ? `${value}-hair` : value;
    })
    .join(' ');

const CASES: Record<WordsField | 'query', [text: string, traits: string][]> = {
  query: [
    ['hair up, no specs', 'tied no-glasses'],
    ["ponytail, doesn't wear glasses", 'tied no-glasses'],
    ['grey hair red glasses', 'grey glasses'],
    ['red glasses grey hair', 'grey glasses'],
    ['tall beard glasses', 'tall beard glasses'],
    ['no glasses tall beard', 'tall beard no-glasses'],
    ['beard no glasses', 'beard no-glasses'],
    ['yellow raincoat curly', 'curly'],
    ['short woman with long, dark brown hair', 'woman short brown long-hair'],
    ['short blonde woman', 'woman short blonde'],
    ['short hair tall', 'tall short-hair'],
    ['bald short glasses', 'short bald glasses'],
    ['grey-haired old man on a stick', 'man older grey stick'],
    ['she was tall and had a bob', 'woman tall short-hair'],
    ['hair is short and grey', 'grey short-hair'],
    ['no beard, moustache or glasses', 'no-beard no-glasses'],
    ['scarf over her head', 'woman scarf'],
    ['black man', 'man'],
    ['ginger beard', 'beard'],
    ['लंबे सफ़ेद बाल, बिना चश्मे वाली', 'grey long-hair no-glasses'],
    ['दाढ़ी और चश्मा नहीं है', 'no-beard no-glasses'],
    ['पगड़ी वाला लंबा आदमी', 'man tall turban'],
    ['ચશ્માવાળા, દાઢી વગરના', 'no-beard glasses'],
    ['lambe baal chashma nahi', 'long-hair no-glasses'],
    ["wasn't wearing glasses", 'no-glasses'],
    ['guy w/o glasses', 'man no-glasses'],
    ['chashmewali ladki', 'woman glasses'],
    ['दाढ़ीवाला', 'beard'],
    ['ghunghraley baal wali chokri', 'woman curly'],
    ['बाल नहीं हैं', 'bald'],
    ...[
      'सफ़ेद बाल नहीं',
      'no hair band',
      'taller than me',
      'not tall',
      'not very tall',
      'short temper',
      'red scarf',
      'grey hoodie',
      'tall boots',
      'skinny jeans',
      'shorts',
      'ginger cat',
      'cap sleeves',
      'grey',
    ].map((text): [string, string] => [text, '']),
  ],
  note: [
    ['mother of the boy', 'woman'],
    ["my son's teacher", ''],
    ["my son's teacher, she is in her 60s", 'woman older'],
    ['मेरे बेटे की टीचर', ''],
    ['nephew, aged 9', 'man child'],
    ['friend of my sister, tall, glasses', 'tall glasses'],
    ['his wife wears glasses', ''],
    ['wife is tall, blonde', ''],
    ['her husband is a vet. He has a beard', ''],
    ['her husband is a vet. She has a plait', 'woman braided'],
    ['works with Tom, who has a beard', ''],
    ['sits next to the tall man', ''],
    ['has a daughter, 6', ''],
    ['has a dog and a son', ''],
    ['has two kids, 4 and 7', ''],
    ['उसकी पत्नी चश्मा पहनती है', ''],
    ['એમના દીકરાને દાઢી છે', ''],
    ['used to have a beard and long hair', ''],
    ['used to be a nurse, tall', 'tall'],
    ['had a beard in 2019', ''],
    ['wants to grow a beard', ''],
    ['पहले दाढ़ी थी', ''],
    ['never without her glasses', 'woman glasses'],
    ["can't see without glasses", 'glasses'],
    ['old friend from school', ''],
    ['my big brother', 'man'],
    ['young at heart', ''],
    ['short for Robert', ''],
    ['child psychologist', ''],
    ['sells hats', ''],
    ['has lots of contacts', ''],
    ['loves 80s music', ''],
    ['lives at number 12', ''],
    ['Bob introduced us', ''],
    ['retired teacher, in her seventies', 'woman older'],
    ["Tom's friend from his office", ''],
    ['he used to have a beard', 'man'],
    ['बैंक में काम करती है', 'woman'],
    ['पड़ोस वाली आंटी', 'woman'],
    ['young mum at the gate', 'woman young'],
    ['six-year-old', 'child'],
    ['दस साल की लड़की', 'woman child'],
    ['has a six-year-old', ''],
    ['boodhi aunty', 'woman older'],
    ['turns bowls on a lathe', ''],
    ['came with Karli', ''],
    ['wife from Spain', ''],
  ],
  hair: [
    ['grey, short', 'grey short-hair'],
    ['salt and pepper, shoulder-length', 'grey long-hair'],
    ['was blonde now grey', 'grey'],
    ['brown, but now dyed pink', 'bright'],
    ['white streak, black otherwise', 'black'],
    ['bun with a red ribbon', 'tied'],
    ['shaved', 'bald'],
    ['none', 'bald'],
    ['shaved at the sides', ''],
    ['thin', ''],
    ['gelled up', ''],
    ['always up', 'tied'],
    ['turban, usually blue', 'turban'],
    ['green scarf', 'scarf'],
    ['काले, घुंघराले', 'black curly'],
    ['ટૂંકા ધોળા', 'grey short-hair'],
    ['ટુંકા, વાંકડીયા', 'short-hair curly'],
    ['chote kaale baal', 'black short-hair'],
    ['blond, shoulderlength', 'blonde long-hair'],
    ['grey at the temples, otherwise black', 'black'],
  ],
  glasses: [
    ['round, red', 'glasses'],
    ['on a beaded chain', 'glasses'],
    ['nhi', 'no-glasses'],
    ['dunno', ''],
    ['thin black frames', 'glasses'],
    ['round, sometimes contacts', 'glasses'],
    ['thick, no frames', 'glasses'],
    ['none', 'no-glasses'],
    ['contacts now', 'no-glasses'],
    ['used to, not any more', 'no-glasses'],
    ['नहीं', 'no-glasses'],
    ['નથી પહેરતા', 'no-glasses'],
    ['sunglasses', ''],
    ['not sure', ''],
    ['never noticed', ''],
    ["don't know", ''],
    ['?', ''],
  ],
  beard: [
    ['short, grey', 'beard'],
    ['moustashe', 'moustache'],
    ['badi moonch', 'moustache'],
    ['ફક્ત મુછો', 'moustache'],
    ['much greyer', 'beard'],
    ['clean-shaven', 'no-beard'],
    ['thick, grey moustache', 'moustache'],
    ['no beard, just a moustache', 'moustache'],
    ['moustache and goatee', 'beard'],
    ['goatee, but shaved it off', 'no-beard'],
    ['shaved off his beard', 'man no-beard'],
    ['used to have one', ''],
    ['दाढ़ी-मूँछ नहीं', 'no-beard'],
  ],
  build: [
    ['short', 'short'],
    ['tall and thin', 'tall slim'],
    ['broad shoulders, long legs', 'broad'],
    ['6\'2"', 'tall'],
    ['5 ft 8', ''],
    ['six foot four', 'tall'],
    ['1.9m', 'tall'],
    ['shorter, stockier', 'short broad'],
    ['jaado, nicho', 'short broad'],
    ['150 cm', 'short'],
    ['thin as a stick', 'slim'],
    ['neither tall nor short', ''],
    ['छोटा कद, मोटे', 'short broad'],
  ],
  clothes: [
    ['long black coat, flat cap', 'hat'],
    ['red scarf', ''],
    ["man's watch", ''],
    ['सिर पर पल्लू', 'scarf'],
  ],
  walk: [
    ['walks with a cane', 'stick'],
    ['bobs along, short steps, no stick', ''],
  ],
  voice: [['thin, sounds young, like a little girl', '']],
};

describe.each(Object.entries(CASES))('in the field %s', (field, cases) => {
  it.each(cases)('reads %j as %j', (text, traits) => {
    expect(shown(traitsInText(text, field === 'query' ? undefined : (field as WordsField)))).toBe(
      traits,
    );
  });
});

const NO_CUES = { clothes: '', hair: '', glasses: '', voice: '', build: '', beard: '', walk: '' };
const nobody: WordsAbout = { name: '', note: '', cues: NO_CUES };

it.each([
  ['Mrs Young', 'woman'],
  ['Kiran kaka', 'man'],
  ['Ashaben Shah', 'woman'],
  ['રમેશભાઈ', 'man'],
  ["Sam (Ali's mum)", 'woman'],
  ["Mrs Shah's son", 'man'],
  ['Sam (husband Tom)', ''],
  ['Mr and Mrs Shah', ''],
  ['Reuben Short', ''],
  ['Son Li', ''],
  ['Mary', ''],
])('reads the name %j as %j', (name, traits) => {
  expect(shown(readTraits({ ...nobody, name }))).toBe(traits);
});

it('believes a cue before the note', () => {
  const cues = { ...NO_CUES, hair: 'grey' };
  expect(shown(readTraits({ ...nobody, note: 'tall, black hair', cues }))).toBe('tall grey');
});

it('says which words stated each trait, and which traits are only denied', () => {
  const text = 'Not bald: grey hair, red coat, no specs';
  expect(
    traitStatements(text).map(({ value, isDenied, words }) => [
      value,
      isDenied,
      words.map(({ start, end }) => text.slice(start, end)).join(' '),
    ]),
  ).toEqual([
    ['bald', true, 'Not bald'],
    ['grey', false, 'grey hair'],
    ['none', false, 'no specs'],
  ]);
});

describe('for any words', () => {
  const wordsIn = (...vocabularies: object[]): fc.Arbitrary<string> =>
    fc.constantFrom(...vocabularies.flatMap(Object.values).join(' ').split(/\s+/));
  const look = fc
    .array(wordsIn(NAMING, STANDALONE, DESCRIBING), { maxLength: 5 })
    .map((words) => words.join(' '));
  const text = fc
    .array(
      fc.oneof(
        wordsIn(NAMING, STANDALONE, DESCRIBING, SUBJECTS, GRAMMAR),
        fc.string({ unit: 'grapheme' }),
      ),
    )
    .map((words) => words.join(' '));
  const field = fc.constantFrom(...(Object.keys(NO_CUES) as WordsField[]), 'note', undefined);

  it('gives only values of the closed list, at places within the text', () => {
    const property = fc.property(text, field, (typed, where) => {
      for (const { kind, value, words } of traitStatements(typed, where)) {
        expect(valuesOf(kind)).toContain(value);
        for (const { start, end } of words)
          expect(typed.slice(start, end)).toHaveLength(end - start);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('reads nothing from the past, or of somebody else', () => {
    const lead = fc.constantFrom('used to have', 'her brother has', 'उसकी बहन', 'પહેલાં');
    const property = fc.property(lead, look, field, (opening, words, where) => {
      expect(traitsInText(`${opening} ${words}`, where)).toEqual({});
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
