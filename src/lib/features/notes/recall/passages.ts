import { fold } from '$lib/core/words/fold';
import { listed, replaceWords } from '$lib/core/words/tokens';
import { tidy } from '$lib/platform/i18n/text';
import { ABBREVIATIONS, FINAL_ABBREVIATIONS } from './vocabulary/abbreviations';

/** What a question can cite: a sentence of a typed note, or a segment of a recording. */
export interface Passage {
  id: string;
  text: string;
  /** How sure the text is, from 0 to 1. Typed text has 1. */
  confidence: number;
  /** The keys of the words that may have been misheard. */
  doubtful?: readonly string[];
}

const LIST_MARK = /^\s*(?:[-–*•·]+|\(?\p{Nd}{1,2}[.)](?=\s))\s*/u;
/**
 * Matches the break between two sentences. A full stop must be followed by a space, a capital or
 * another script, so 3.30 and halo.org stay whole. A semicolon or an ellipsis ends nothing, since a
 * "not" or an "if" before it can govern what follows.
 */
const SENTENCE_END =
  /(?<=(?<!\.)\.|[!?|])\s+|(?<=[.!?]["'”’)])\s+(?!\p{Ll})|(?<=[।॥])(?![।॥])\s*|(?<=[\p{Ll}\p{Lo}\p{M}]{2}[.!?])(?=[\p{Lu}\p{Lo}])|\s•\s/u;
const abbreviations = listed(ABBREVIATIONS);
const finalAbbreviations = listed(FINAL_ABBREVIATIONS);
/** Matches initials such as "J." and "U.K.", but not the "I." of "so am I." */
const INITIALS = /^(?:\p{Lu}\.)*(?!I)\p{Lu}\.$/u;
const LONGEST_ABBREVIATION = 12;

function runsOn(sentence: string, next: string): boolean {
  const last = sentence.slice(-LONGEST_ABBREVIATION).split(/[\s(]/).at(-1) ?? '';
  const key = last.endsWith('.') ? fold(last.slice(0, -1)) : '';
  return (
    INITIALS.test(last) ||
    abbreviations.includes(key) ||
    (finalAbbreviations.includes(key) && /^[\p{Ll}\p{N}]/u.test(next))
  );
}

export function sentencesOfLine(line: string): string[] {
  const sentences: string[] = [];
  for (const piece of tidy(line).split(SENTENCE_END)) {
    sentences.push(
      runsOn(sentences.at(-1) ?? '', piece) ? `${sentences.pop() ?? ''} ${piece}` : piece,
    );
  }
  return sentences.filter(Boolean);
}

/** The sentences, lines and list items of a text. */
export function sentencesOf(text: string): string[] {
  return text
    .split(/[\n\r]+/)
    .flatMap((line) => sentencesOfLine(line.replace(LIST_MARK, '')))
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}

/** Keeps the questions that cite at least one passage, and no passage that is missing. */
export function withExistingSources<Citing extends { cites: readonly string[] }>(
  questions: readonly Citing[],
  passages: readonly Pick<Passage, 'id'>[],
): Citing[] {
  const ids = new Set(passages.map(({ id }) => id));
  return questions.filter(({ cites }) => cites.length > 0 && cites.every((id) => ids.has(id)));
}

export const DOUBT_MARK = '(?)';

/** The text with a mark after each word that may have been misheard. */
export function withDoubts(text: string, doubtful: readonly string[] = []): string {
  return replaceWords(text, ({ text: word, key }) =>
    doubtful.includes(key) ? word + DOUBT_MARK : word,
  );
}
