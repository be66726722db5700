import tokenizer from 'llama-tokenizer-js';
import { expect, it } from 'vitest';
import { likeliest, withoutLoop, wordsOf } from './tokens';

const tokensOf = (text) => tokenizer.encode(text, false).map((id) => ({ id, chance: 1 }));

/** The text that decoding would keep, if the model said all of this and never ended. */
function guarded(text) {
  return wordsOf(withoutLoop(tokensOf(text)))
    .map((word) => word.text)
    .join(' ');
}

it('a token’s chance is its share of the softmax', () => {
  const { id, chance } = likeliest(Float32Array.of(1000, 1000 + Math.log(3)));
  expect(id).toBe(1);
  expect(chance).toBeCloseTo(0.75);
});

it('a loop is cut to one turn, and real repeats are left alone', () => {
  expect(guarded(`We went${' to the shop'.repeat(9)}`)).toBe('We went to the shop');
  expect(guarded(`So${' so'.repeat(30)}`)).toBe('So so');
  for (const text of ['No, no, no, no, not 1000000.', 'I know, I know, I know, the café.']) {
    expect(guarded(text)).toBe(text);
  }
});

it('a word is as sure as its least sure piece, punctuation and markers aside', () => {
  const [d, ash, wood, stop] = tokensOf('Dashwood.');
  const markers = [0, 32_500].map((id) => ({ id, chance: 0 }));
  expect(wordsOf([...markers, d, ash, { ...wood, chance: 0.4 }, { ...stop, chance: 0.1 }])).toEqual(
    [{ text: 'Dashwood.', confidence: 0.4 }],
  );
});
