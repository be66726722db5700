import tokenizer from 'llama-tokenizer-js';
import type { Untimed } from '../word-times';

export interface Token {
  id: number;
  /** The model's own probability for it. */
  chance: number;
}

/**
 * The fewest turns and tokens that count as a loop. People do say "no, no, no" and "1000000", but a
 * loop goes round more often, and for longer.
 */
const MIN_LOOP_TURNS = 4;
const MIN_LOOP_TOKENS = 12;
/** How the vocabulary writes the space before a word. */
const SPACE = '▁';
/**
 * Ids below this are markers, not text. So are those that Moonshine adds past Llama's vocabulary.
 */
const FIRST_TEXT_ID = 3;

export function likeliest(logits: Float32Array): Token {
  let best = -Infinity;
  let total = 0;
  for (const logit of logits) if (logit > best) best = logit;
  for (const logit of logits) total += Math.exp(logit - best);
  return { id: logits.indexOf(best), chance: 1 / total };
}

/** If the tokens end by going round in a loop, the place where its second turn begins. */
function loopedFrom(tokens: readonly Token[]): number | undefined {
  for (let period = 1; period * MIN_LOOP_TURNS <= tokens.length; period++) {
    let from = tokens.length;
    while (from > period && tokens[from - 1]?.id === tokens[from - 1 - period]?.id) from--;
    const length = tokens.length - from + period;
    if (length >= Math.max(MIN_LOOP_TOKENS, period * MIN_LOOP_TURNS)) return from;
  }
}

/**
 * Cuts a loop back to one turn. Words may be missing after it, so the last one is left in doubt.
 */
export function withoutLoop(tokens: readonly Token[]): Token[] {
  const kept = tokens.slice(0, loopedFrom(tokens));
  return kept.map((token, at) => (at === kept.length - 1 ? { ...token, chance: 0 } : token));
}

const pieceOf = ({ id }: Token): string => (id >= FIRST_TEXT_ID && tokenizer.vocabById[id]) || '';

/**
 * Joins tokens into words. A word's confidence is that of its least sure piece, leaving out
 * punctuation: doubt about a comma isn't doubt about the word.
 */
export function wordsOf(tokens: readonly Token[]): Untimed[] {
  const groups: Token[][] = [];
  for (const token of tokens.filter(pieceOf)) {
    if (groups.length === 0 || pieceOf(token).startsWith(SPACE)) groups.push([]);
    groups.at(-1)?.push(token);
  }
  return groups.flatMap((group) => {
    const ids = group.map(({ id }) => id);
    const spoken = group.filter((token) => /[\p{L}\p{N}]/u.test(pieceOf(token)));
    const lowest = Math.min(1, ...spoken.map(({ chance }) => chance));
    const texts = tokenizer.decode(ids, false, false).match(/\S+/g) ?? [];
    return texts.map((text) => ({ text, confidence: Math.round(lowest * 100) / 100 }));
  });
}
