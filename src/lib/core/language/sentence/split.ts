import type { Cues } from '$lib/core/people/details';
import { takeCues } from './cues';
import { takeName } from './name';
import { noteFrom } from './note';
import { takeWhereMet } from './where-met';
import { wordsOf } from './words';

/** The most characters in a sentence: about half a minute of speech. */
export const SENTENCE_LIMIT = 400;

export type SentenceParts = Cues & Record<'name' | 'note' | 'whereMet', string>;

/** Splits a sentence about somebody. Each rule takes its words, and the rest become the note. */
export function splitSentence(sentence: string): SentenceParts {
  const words = wordsOf(sentence);
  const name = takeName(words);
  const cues = takeCues(words);
  const whereMet = takeWhereMet(words);
  return { name, ...cues, whereMet, note: noteFrom(words) };
}
