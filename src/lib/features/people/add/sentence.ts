/** What the user has said in "Say it all at once", with their corrections to how it was filed. */
import * as v from 'valibot';
import { PLACES, type Place } from '$lib/core/introductions/filing';
import { readIntroduction, type Introduction } from '$lib/core/introductions/introduction';
import { FillingSchema } from './field-filler';

/** The most characters about one person: about half a minute of speech. */
export const SENTENCE_LIMIT = 400;

export const SentenceSchema = v.object({
  text: v.string(),
  /** The name that the user typed or picked, if they did. */
  name: v.optional(v.string(), ''),
  /** The clauses that the user moved, as they then read. */
  moves: v.optional(v.array(v.object({ text: v.string(), place: v.picklist(PLACES) })), () => []),
  filling: FillingSchema,
});
export type SaidSentence = v.InferOutput<typeof SentenceSchema>;

export const blankSentence = (): SaidSentence => ({ text: '', name: '', moves: [], filling: {} });

/** The share of the longer text that is left unchanged at the two ends, from 0 to 1. */
function likeness(one: string, other: string): number {
  const shorter = Math.min(one.length, other.length);
  let start = 0;
  while (start < shorter && one[start] === other[start]) start++;
  let end = 0;
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end++;
  return (start + end) / Math.max(one.length, other.length);
}

/** Which clause a move belongs to, or -1. It follows a clause that has been edited a little. */
function indexOfMoved(text: string, { clauses }: Introduction): number {
  const likenesses = clauses.map((clause) => likeness(clause.text, text));
  return likenesses.indexOf(Math.max(0.5, ...likenesses));
}

/** The sentence as the rules file it, with the user's corrections. */
export function readSentence({ text, name, moves }: SaidSentence): Introduction {
  const read = readIntroduction(text, name);
  for (const move of moves) {
    const clause = read.clauses[indexOfMoved(move.text, read)];
    if (!clause) continue;
    if (clause.place === 'name' && !name) read.name = '';
    clause.place = move.place;
  }
  return read;
}

/** The sentence's moves, once the clause at this index has gone to `place`. */
export function movesAfter(
  sentence: SaidSentence,
  at: number,
  place: Place,
): SaidSentence['moves'] {
  const read = readSentence(sentence);
  const others = sentence.moves.filter(({ text }) => ![at, -1].includes(indexOfMoved(text, read)));
  const text = read.clauses[at]?.text;
  return text && place !== 'name' ? [...others, { text, place }] : others;
}
