/**
 * Reads a note as whole sentences. Nothing in recall takes one apart, since "he is worried that"
 * or "after" can turn round the meaning of all that follows.
 */
import { hasTag } from '$lib/core/words/tagger';
import { sentencesOfLine, type Passage } from './passages';
import { wordsOf } from './words';

export interface NoteSentence {
  text: string;
  /** The passages that it stands in. A recording's sentence can span several. */
  sources: Passage[];
}

/**
 * The most characters in a sentence that is asked about or summed up. A longer one is dictation
 * without full stops. With its wording, a question must also fit `NOTE_LIMITS.prompt`.
 */
const LONGEST_SENTENCE = 350;

/** Whether the passages come from a recording. Typed text is certain, and a speech model never is. */
export const isRecorded = (passages: readonly Passage[]): boolean =>
  passages.some(({ confidence }) => confidence < 1);

/**
 * Whether the last words of a passage go on in the next. Speech does until it has an end mark, as a
 * pause can fall anywhere. A typed line does only when it is plainly unfinished, as lists have no
 * end marks.
 */
function goesOn(text: string, next: string, isSpeech: boolean): boolean {
  if (sentencesOfLine(`${text} ${next}`).length > 1) return false;
  return isSpeech || /[,;…]$|\.\.$/.test(text) || hasTag(wordsOf(text).at(-1), 'joining');
}

export function sentencesIn(passages: readonly Passage[]): NoteSentence[] {
  const isSpeech = isRecorded(passages);
  const sentences: NoteSentence[] = [];
  let previous = '';
  for (const passage of passages) {
    for (const [at, text] of sentencesOfLine(passage.text).entries()) {
      const last = sentences.at(-1);
      if (last && at === 0 && goesOn(previous, text, isSpeech)) {
        last.text += ` ${text}`;
        last.sources.push(passage);
      } else {
        sentences.push({ text, sources: [passage] });
      }
      previous = text;
    }
  }
  return sentences;
}

export const isTooLong = ({ text }: NoteSentence): boolean => text.length > LONGEST_SENTENCE;
