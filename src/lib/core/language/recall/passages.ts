import { tidy } from '$lib/platform/i18n/text';

/** What a question can cite: a sentence of a typed note, or a segment of a recording. */
export interface Passage {
  id: string;
  text: string;
  /** From 0 to 1. Typed text has 1. */
  confidence: number;
}

const LIST_MARK = /^\s*(?:[-–*•·]+|\(?\p{Nd}{1,2}[.)](?=\s))\s*/u;
/** A full stop needs a space after it, unlike in 3.30 or halo.org, or else a capital or another script. */
const SENTENCE_END =
  /(?<=[.!?…;|]["'”’)]?)\s+|(?<=[।॥])(?![।॥])|(?<=[\p{Ll}\p{Lo}\p{M}]{2}[.!?])(?=[\p{Lu}\p{Lo}])|\s•\s/u;
const ABBREVIATION =
  /(?:^|[\s(])(?:[Mm]rs?|[Mm]s|[Dd]r|[Pp]rof|Rev|[Ss]t|Smt|Mt|vs|approx|e\.g|i\.e|(?:\p{Lu}\.)*(?!I)\p{Lu}|डॉ|डा|प्रो|रु|ડૉ|ડો|પ્રો|રૂ)\.$/u;
const LONGEST_ABBREVIATION = 12;

function sentencesOfLine(line: string): string[] {
  const sentences: string[] = [];
  for (const piece of tidy(line.replace(LIST_MARK, '')).split(SENTENCE_END)) {
    const last = sentences.at(-1)?.slice(-LONGEST_ABBREVIATION) ?? '';
    const runsOn = ABBREVIATION.test(last) || (/\b[ap]\.m\.$/.test(last) && /^\p{Ll}/u.test(piece));
    sentences.push(runsOn ? `${sentences.pop() ?? ''} ${piece}` : piece);
  }
  return sentences;
}

/** The sentences, lines and list items of a text. */
export function sentencesOf(text: string): string[] {
  return text
    .split(/[\n\r]+/)
    .flatMap(sentencesOfLine)
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}

/** Only what cites something, and nothing that is missing. */
export function withExistingSources<Citing extends { cites: readonly string[] }>(
  questions: readonly Citing[],
  passages: readonly Pick<Passage, 'id'>[],
): Citing[] {
  const ids = new Set(passages.map(({ id }) => id));
  return questions.filter(({ cites }) => cites.length > 0 && cites.every((id) => ids.has(id)));
}
