import { align } from './align';
import type { Span, TimedWord } from './segment';
import { spread } from './word-times';

/**
 * The words of `newText`. Those that are unchanged keep their times and confidence. The others
 * share the time between their neighbours, or up to the edge of `within`, and count as certain.
 */
export function revise(
  words: readonly TimedWord[],
  newText: string,
  within: Span = { start: words[0]?.start ?? 0, end: words.at(-1)?.end ?? 0 },
): TimedWord[] {
  const texts = newText.match(/\S+/g) ?? [];
  const revised: TimedWord[] = [];
  const fillUpTo = (place: number, end: number): void => {
    const changed = texts.slice(revised.length, place).map((text) => ({ text, confidence: 1 }));
    revised.push(...spread(changed, { start: revised.at(-1)?.end ?? within.start, end }));
  };

  const oldTexts = words.map(({ text }) => text);
  for (const [was, is] of align(oldTexts, texts)) {
    const word = words[was];
    const text = texts[is];
    if (!word || !text) continue;
    fillUpTo(is, word.start);
    revised.push({ ...word, text });
  }
  fillUpTo(texts.length, within.end);
  return revised;
}
