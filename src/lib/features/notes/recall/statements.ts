import { tidy } from '$lib/platform/i18n/text';
import { sentencesOf, type Passage } from './passages';
import { FILLER, OPENING, QUESTION, STUTTER } from './vocabulary/talk';
import { anyHasTag, hasTag, isMeaningful, wordsOf, type RecallWord } from './words';

/** One thing that a note says, in its own words. */
export interface Statement {
  text: string;
  words: RecallWord[];
  cites: string[];
  /** The keys of the words that may have been misheard. */
  doubtful: string[];
}

/**
 * The confidence threshold for a passage. Below it, a word is probably misheard, and a question
 * would teach the mistake.
 */
const MIN_CONFIDENCE = 0.6;

/**
 * Whether the passages come from a recording. Typed text is certain, and a speech model never is.
 */
export function isRecorded(passages: readonly Passage[]): boolean {
  return passages.some(({ confidence }) => confidence < 1);
}

/**
 * Groups the passages that a pause split in mid-sentence. A pause can fall after "I'm not", and
 * what follows would then say the opposite.
 */
function joinedAtPauses(passages: readonly Passage[]): Passage[][] {
  const groups: Passage[][] = [];
  let hangs = false;
  for (const passage of passages) {
    if (hangs) groups.at(-1)?.push(passage);
    else groups.push([passage]);
    const last = wordsOf(passage.text).at(-1);
    hangs =
      !/[^.][.!?।]\s*$/.test(passage.text) &&
      hasTag(last, 'grammar', 'caution', 'speaker', 'of', 'tie', 'verb', 'naming');
  }
  return groups;
}

const saysSomething = (words: RecallWord[]): boolean =>
  words.length > 1 && anyHasTag(words, 'topic', 'verb', 'closing', 'date', 'unit', 'nearby');

/** Whether a new statement starts at `words[at]`, in a sentence that runs on. */
function startsAfresh(text: string, words: RecallWord[], at: number): boolean {
  const [before, word, after] = [words[at - 1], words[at], words[at + 1]];
  if (!before || !word || hasTag(word, 'tie', 'closing')) return false;
  const isSubject = (first?: RecallWord): boolean =>
    hasTag(first, 'pronoun', 'speaker', 'relation') && !hasTag(first, 'object');
  if (hasTag(word, 'and')) return hasTag(before, 'closing') || isSubject(after);
  const opens = isSubject(word) || isMeaningful(word) || hasTag(word, 'verb');
  if (hasTag(before, 'closing')) return opens || hasTag(word, 'pointer', 'date', 'nearby');
  if (text.slice(before.end, word.start).includes(',')) return opens;
  // In English a time tends to come last, unless it describes what follows: "a June wedding".
  const endsOnTime =
    hasTag(before, 'date', 'unit', 'nearby') && hasTag(words[at - 2], 'leadsToTime', 'counts');
  return (endsOnTime && opens) || (isMeaningful(before) && hasTag(word, 'subject'));
}

/** How far ahead a statement must show that it says something. */
const LOOK_AHEAD_WORDS = 8;

/**
 * Whether a clause may end here. Nothing is split off after "not", "if" or "said", which may govern
 * all the rest.
 */
function isComplete(clause: RecallWord[]): boolean {
  return !anyHasTag(clause, 'caution') && saysSomething(clause);
}

function clausesOf(sentence: string): string[] {
  const words = wordsOf(sentence);
  const starts = [0];
  let clause: RecallWord[] = [];
  for (const [at, word] of words.entries()) {
    if (startsAfresh(sentence, words, at) && isComplete(clause)) {
      const ahead = sentence.slice(word.start, words[at + LOOK_AHEAD_WORDS]?.start).split(',')[0];
      if (saysSomething(wordsOf(ahead ?? ''))) {
        starts.push(word.start);
        clause = [];
      }
    }
    clause.push(word);
  }
  return starts.map((start, index) => sentence.slice(start, starts[index + 1]));
}

/** What the passages state, without fillers, questions, doubtful text or pure small talk. */
export function statementsOf(passages: readonly Passage[]): Statement[] {
  const groups = isRecorded(passages) ? joinedAtPauses(passages) : passages.map((one) => [one]);
  return groups
    .filter((group) => group.every(({ confidence }) => confidence >= MIN_CONFIDENCE))
    .flatMap((group) => {
      const said = group.map(({ text }) => text).join(' ');
      return sentencesOf(said.replace(FILLER, '').replace(STUTTER, '$1'))
        .filter((sentence) => !QUESTION.test(sentence.replace(OPENING, '')))
        .flatMap(clausesOf)
        .map((clause) => tidy(clause.replace(OPENING, '').replace(/[\s.,;!।॥|…]+$/u, '')))
        .map((text) => ({
          text,
          words: wordsOf(text),
          cites: group.map(({ id }) => id),
          doubtful: group.flatMap(({ doubtful = [] }) => doubtful),
        }));
    })
    .filter(({ words }) => words.some(isMeaningful) || anyHasTag(words, 'date'));
}
