import { sentencesOf } from '../../src/lib/features/notes/recall/passages';

/** A typed note's passages, numbered from 1. */
export const passagesOf = (text) =>
  sentencesOf(text).map((sentence, index) => ({
    id: `${index + 1}`,
    text: sentence,
    confidence: 1,
  }));
