/** Reads sentences about several people, as they are dictated after a party. */
import { fieldsOf } from '$lib/core/introductions/introduction';
import { readParagraph } from '$lib/core/introductions/paragraph';
import { CUE_KINDS } from '$lib/core/people/details';
import { keysOf } from '$lib/core/words/tokens';
import { tidy } from '$lib/platform/i18n/text';
import { isPerson, type PasteFinding } from './finding';
import { isStoryOf, guessLine } from './guess-line';
import { severalIn } from './several-names';

/** The most characters that are read as sentences: about twenty minutes of speech. */
const LONGEST_PROSE = 20_000;
const FEWEST_SENTENCE_WORDS = 6;
/** The fewest words that make prose of a line which begins with a name. */
const FEWEST_STORY_WORDS = 12;

/** Whether a line is finished sentences about more than one person, however short. */
const tellsOfSeveral = (line: string): boolean =>
  /[.।]$/.test(line) && readParagraph(line).filter(({ name }) => name).length > 1;

function isSentence(line: string): boolean {
  const isLedByName = ['name', 'possible-name'].includes(guessLine(line));
  const words = keysOf(line).length;
  if (words < FEWEST_SENTENCE_WORDS || severalIn(line, true)) return false;
  return !isLedByName || words >= FEWEST_STORY_WORDS || tellsOfSeveral(line);
}

/** Whether a text is mostly sentences. One with names on lines of their own is a staff page. */
export function isProse(lines: readonly string[]): boolean {
  if (lines.join().length > LONGEST_PROSE || lines.some((line) => line.includes('\t')))
    return false;
  const others = lines.filter((line) => !isSentence(line));
  const hasNameLines = others.some((line) => guessLine(line) === 'name' && !/[.।]$/.test(line));
  const hasStories = lines.some(
    (line, at) =>
      guessLine(line) === 'possible-name' &&
      !isSentence(line) &&
      isStoryOf(line, lines[at + 1] ?? ''),
  );
  if (hasStories) return false;
  return 2 * others.length <= lines.length && others.length < lines.length && !hasNameLines;
}

/** The people in some sentences, or undefined if they name nobody. */
export function readProse(prose: string): PasteFinding[] | undefined {
  const findings = readParagraph(prose).map((entry): PasteFinding => {
    const text = tidy(entry.text);
    if (!entry.name) return { text, reason: 'no-name' };
    const { name, note, whereMet, cues } = fieldsOf(entry);
    return { text, cells: [name, note, '', whereMet, ...CUE_KINDS.map((kind) => cues[kind])] };
  });
  return findings.some(isPerson) ? findings : undefined;
}
