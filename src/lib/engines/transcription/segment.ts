/**
 * The segments and words that listening gives. This file imports no speech model, so any part of
 * the app may use it.
 */

/** Seconds from the start of the recording. */
export interface Span {
  start: number;
  end: number;
}

/** A word with its place in the recording. The model gives no times, so these are estimates. */
export interface TimedWord extends Span {
  text: string;
  /** From 0 to 1. */
  confidence: number;
}

/** One stretch of speech. It has no words when the recording isn't turned into text. */
export interface Segment extends Span {
  words: TimedWord[];
  /** From 0 to 1. */
  confidence: number;
}

export const textOf = (words: readonly { text: string }[]): string =>
  words.map(({ text }) => text).join(' ');

/** A segment's confidence is the mean of its words', and 0 when it has none. */
export const confidenceOf = (words: readonly TimedWord[]): number =>
  words.reduce((sum, { confidence }) => sum + confidence, 0) / (words.length || 1);

/** Under this, a word is worth checking against the sound. Clear speech is nearly all above it. */
export const DOUBTFUL_BELOW = 0.7;

/** The one word of a segment in which the model heard speech and found no words. */
export const NOT_UNDERSTOOD = '…';
