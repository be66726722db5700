import { blankDetails } from '$lib/people/details';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Filler } from './fill-in';
import { splitSentence } from './split';

/** Each example is a sentence, and under it the fields that it fills. */
function examplesIn(language) {
  const text = readFileSync(new URL(`examples/${language}.txt`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n\n')
    .map((example) => example.split('\n'));
}
const LANGUAGES = ['en', 'hi', 'gu'];
const sentences = LANGUAGES.flatMap(examplesIn).map(([sentence]) => sentence);
const NOTHING = { name: '', note: '', clothes: '', hair: '', glasses: '', voice: '', whereMet: '' };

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

describe('filling in, as each letter is typed', () => {
  function type(details, sentence) {
    const filler = new Filler();
    for (let length = 1; length <= sentence.length; length++) {
      filler.fillIn(details, splitSentence(sentence.slice(0, length)));
    }
    return details;
  }

  it('ends with what the whole sentence says', () => {
    for (const sentence of sentences.filter((_, index) => index % 5 === 0)) {
      const { name, note, whereMet, cues } = type(blankDetails(), sentence);
      expect({ name, note, whereMet, ...cues }).toEqual(splitSentence(sentence));
    }
  });

  it('keeps what the user had typed', () => {
    const typed = { ...blankDetails(), name: 'Sam', note: 'my friend' };
    expect(type(typed, 'Samuel, my friend from work')).toMatchObject({
      name: 'Sam',
      note: 'my friend from work',
    });
    const other = { ...blankDetails(), note: 'likes chess' };
    expect(type(other, 'Jo, my boss').note).toBe('likes chess, my boss');
  });
});
