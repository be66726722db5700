import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keysOf } from '$lib/core/words/tokens';
import { examplesIn, LANGUAGES, sentences } from '../../../../tests/support/sentences';
import { fieldsOf, readIntroduction, standingOf } from './introduction';

describe.each(LANGUAGES)('%s', (language) => {
  it.each(examplesIn(language))('%s', (sentence, expected) => {
    const { name, clauses } = readIntroduction(sentence);
    const filed = clauses.filter(({ place }) => place !== 'name');
    const parts = filed.map(({ place, text }) => `${place}: ${text}`);
    expect([name || '-', ...parts].join(' | ')).toBe(expected);
  });
});

it.each([
  ['has a beard', 'plain'],
  ['shaved head', 'plain'],
  ['shaved his beard', 'denied'],
  ['चश्मा नहीं लगाता', 'denied'],
  ['used to be blonde', 'past'],
  ['પહેલાં દાઢી હતી', 'past'],
  ['wants to grow a beard', 'unreal'],
  ['her husband is bald', 'other'],
  ['Priya has a plait', 'other'],
  ['cuts my hair', 'other'],
])('judges "%s" to be %s', (words, standing) => {
  expect(standingOf(`Sam, ${words}`, 'Sam')).toBe(standing);
});

it.each([
  'Guy from the garage, deep voice',
  'ऊपरवाली आंटी, भारी शरीर',
  'બાજુવાળાં બહેન, ધીમો અવાજ',
  "Ask Moira what he's called, the bald one",
  'Nadia came with her friend Solveig, very blonde',
])('leaves the name empty in "%s"', (text) => {
  expect(readIntroduction(text).name).toBe('');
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
