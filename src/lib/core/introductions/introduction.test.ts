import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keysOf } from '$lib/core/words/tokens';
import { examplesIn, LANGUAGES, sentences } from '../../../../tests/support/sentences';
import { fieldsOf, readIntroduction } from './introduction';

describe.each(LANGUAGES)('%s', (language) => {
  it.each(examplesIn(language))('%s', (sentence, expected) => {
    const { name, clauses } = readIntroduction(sentence);
    const filed = clauses.filter(({ place }) => place !== 'name');
    const parts = filed.map(({ place, text }) => `${place}: ${text}`);
    expect([name || '-', ...parts].join(' | ')).toBe(expected);
  });
});

const cuesIn = (text: string): string[] =>
  Object.values(fieldsOf(readIntroduction(text)).cues).filter(Boolean);

it.each(['has a beard', 'shaved head', 'had a huge beard', 'लाल साड़ी पहनी थी', 'a teal gansey'])(
  'takes "%s" for a cue',
  (words) => expect(cuesIn(`Sam, ${words}`)).toEqual([words]),
);

it.each([
  ['घुंघराले बाल पीला रेनकोट', 'पीला रेनकोट', 'घुंघराले बाल'],
  ['पीला रेनकोट घुंघराले बाल', 'पीला रेनकोट', 'घुंघराले बाल'],
  ['વાંકડિયા વાળ પીળો રેઇનકોટ', 'પીળો રેઇનકોટ', 'વાંકડિયા વાળ'],
  ['yellow gansey curly hair', 'yellow gansey', 'curly hair'],
  ['काले चमकदार लंबे बाल', '', 'काले चमकदार लंबे बाल'],
  ['pink tousled hair', '', 'pink tousled hair'],
])('parts unlisted clothes from hair in "%s"', (words, clothes, hair) => {
  expect(fieldsOf(readIntroduction(words)).cues).toMatchObject({ clothes, hair });
});

it.each([
  'shaved his beard',
  'चश्मा नहीं लगाता',
  'used to be blonde',
  'had a beard when we met',
  'પહેલાં દાઢી હતી',
  'टोपी पहनता था',
  'wants to grow a beard',
  'forgot his glasses',
  'sells glasses and hats',
  'her husband is bald',
  'her friend is blonde, she wears glasses',
  'उसका ड्राइवर चश्मा पहनता है',
  'has a tall daughter',
  'Priya has a plait',
  'cuts my hair',
  'I always wear red',
])('takes no cue from "%s"', (words) => {
  expect(cuesIn(`Sam, ${words}`)).toEqual([]);
});

it.each([
  'Guy from the garage, deep voice',
  'Piano lessons, grey bun',
  'ऊपरवाली आंटी, भारी शरीर',
  'બાજુવાળાં બહેન, ધીમો અવાજ',
  "Ask Moira what he's called, the bald one",
  'Nadia came with her friend Solveig, very blonde',
])('leaves the name empty in "%s"', (text) => {
  expect(readIntroduction(text).name).toBe('');
});

it.each([
  ['sam okonjo tall with a beard', 'Sam Okonjo'],
  ['ये रमेश चौरसिया हैं मेरे पड़ोसी', 'रमेश चौरसिया'],
  ['Meena aunty Bombay wali', 'Meena aunty'],
  ['Foreman Declan, ginger beard', 'Declan'],
  ['we met uncle harry at the wedding', 'Uncle Harry'],
])('finds where the name begins and ends in "%s"', (text, name) => {
  expect(readIntroduction(text).name).toBe(name);
});

it("takes no cue from a pronoun that can't be theirs", () => {
  const { cues } = fieldsOf(readIntroduction("Joyce's son Terence, she has a plait, he's bald"));
  expect(cues.hair).toBe("he's bald");
});

it('follows the name that the user picks', () => {
  const text = 'Anna has a plait, Peter has a beard';
  expect(readIntroduction(text).names).toEqual(['Anna', 'Peter']);
  expect(fieldsOf(readIntroduction(text, 'Peter'))).toMatchObject({
    name: 'Peter',
    note: '(Anna has a plait)',
    cues: { hair: '', beard: 'has a beard' },
  });
});

it('reads decomposed letters and odd spaces as clean text', () => {
  for (const sentence of sentences) {
    const pasted = `\t${sentence.normalize('NFD').replaceAll(' ', '\u00a0\t')} `;
    expect(fieldsOf(readIntroduction(pasted))).toEqual(fieldsOf(readIntroduction(sentence)));
  }
});

it('loses no word, and reorders none within its clause', () => {
  const known = sentences.flatMap((sentence) => sentence.split(' '));
  const word = fc.constantFrom(
    ...known,
    ...'zorp Quix झमकू ઝમકુ 🙂 <i> 42 ( ) - "so" and,'.split(' '),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 25, size: 'max' }), (words) => {
      const sentence = words.join(' ');
      const read = readIntroduction(sentence);
      const joined = read.clauses.map(({ joint, text }) => joint + text).join('');
      expect(keysOf(joined)).toEqual(keysOf(sentence));

      const { note, whereMet, cues } = fieldsOf(read);
      const fields = { ...cues, note, aside: note, whereMet };
      for (const { text, joint, place } of read.clauses) {
        expect(keysOf(joint).join(' ')).toMatch(/^(?:and|plus|aur|ane|ne|और|तथा|અને|તથા|ને|को|ने)?$/);
        if (place in fields) expect(fields[place]).toContain(text.normalize('NFC'));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('never breaks a character, whatever the text', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 100 }), (text) => {
      const { name, clauses } = readIntroduction(text);
      return [name, ...clauses.map((clause) => clause.text)].every((one) => one.isWellFormed());
    }),
    { seed: 1 },
  );
});
