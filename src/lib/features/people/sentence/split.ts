import type { Cues } from '$lib/core/people/details';
import { takeCues } from './cues';
import { takeName } from './name';
import { noteFrom } from './note';
import { takeWhereMet } from './where-met';
import { wordsAboutOthers } from './whose';
import { take, wordsOf } from './words';

/** The most characters in a sentence: about half a minute of speech. */
export const SENTENCE_LIMIT = 400;

export type SentenceParts = Cues & Record<'name' | 'note' | 'whereMet', string>;

/** Splits a sentence about somebody. Each rule takes its words, and the rest become the note. */
export function splitSentence(sentence: string): SentenceParts {
  const words = wordsOf(sentence);
  const { name, keys } = takeName(words);
  const cues = takeCues(words, wordsAboutOthers(words, keys));
  // The name, said again to lead up to a cue.
  take(words.filter((word) => keys.includes(word.key) && word.isKnownName && word.after?.taken));
  const whereMet = takeWhereMet(words);
  return { name, ...cues, whereMet, note: noteFrom(words) };
}
