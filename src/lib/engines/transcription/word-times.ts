import type { Span, TimedWord } from './segment';

/** A word as the model gives it. */
export type Untimed = Pick<TimedWord, 'text' | 'confidence'>;

/** Shares a stretch of time among words by their length, which is all there is to go by. */
export function spread(words: readonly Untimed[], { start, end }: Span): TimedWord[] {
  const weightOf = ({ text }: Untimed): number => text.length + 1;
  const total = words.reduce((sum, word) => sum + weightOf(word), 0);
  const timeAt = (weight: number): number => {
    const hundredths = Math.round((start + ((end - start) * weight) / total) * 100);
    return Math.min(end, Math.max(start, hundredths / 100));
  };
  let before = 0;
  return words.map((word) => {
    const wordStart = timeAt(before);
    before += weightOf(word);
    return { text: word.text, confidence: word.confidence, start: wordStart, end: timeAt(before) };
  });
}
