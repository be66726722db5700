import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { examplesIn, LANGUAGES, sentences } from '../../../../../tests/support/sentences';
import { splitSentence } from './split';

const NOTHING = {
  name: '',
  note: '',
  clothes: '',
  hair: '',
  glasses: '',
  voice: '',
  build: '',
  beard: '',
  walk: '',
  whereMet: '',
};

describe.each(LANGUAGES)('%s', (language) => {
  it.each(examplesIn(language))('%s', (sentence, fields) => {
    const expected = Object.fromEntries(fields.split(' | ').map((field) => field.split(': ')));
    expect(splitSentence(sentence)).toEqual({ ...NOTHING, ...expected });
  });
});

it('reads decomposed letters and odd spaces as clean text', () => {
  for (const sentence of sentences) {
    const pasted = `\t${sentence.normalize('NFD').replaceAll(' ', '\u00a0\n')} `;
    expect(splitSentence(pasted)).toEqual(splitSentence(sentence));
  }
});

it('puts every unknown word, and every word of meaning, in some field', () => {
  const known = fc.constantFrom(...sentences.flatMap((sentence) => sentence.split(' ')));
  const precious = fc.constantFrom(
    ...'zorp,Quix,झमकू,ઝમકુ,🙂,<i>,42,never,नहीं,નથી,green,boss,library,beard'.split(','),
  );
  const pair = fc.tuple(fc.array(known, { maxLength: 4 }), precious);
  fc.assert(
    fc.property(fc.array(pair, { maxLength: 6 }), (pairs) => {
      const fields = Object.values(splitSentence(pairs.flat(2).join(' ')));
      const kept = fields.join(' ').toLowerCase();
      for (const [, word] of pairs) {
        const times = pairs.filter(([, other]) => other === word).length;
        expect(kept.split(word.toLowerCase()).length - 1).toBeGreaterThanOrEqual(times);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it('never breaks a character, whatever the text', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 100 }), (text) =>
      Object.values(splitSentence(text)).every((field) => field.isWellFormed()),
    ),
    { seed: 1 },
  );
});
