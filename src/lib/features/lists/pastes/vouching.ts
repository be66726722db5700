/** Finds the doubtful lines that their neighbours show to be names, and those that only echo one. */
import { keysOf } from '$lib/core/words/tokens';
import { couldBeName, isHalfKnownName, isStoryOf } from './guess-line';
import { hasSeveralWords, isFullName, type PastedLine } from './pasted-line';

/** How many lines below a name may begin that person's story, or give their handle. */
const LINES_TO_STORY = 2;
/** How many lines below a name may hold a button that repeats it. */
const LINES_TO_BUTTON = 6;
/** Matches what may be somebody's name in a program: "@ana", "ana.silva". */
const HANDLE = /^@?[a-z][a-z\d._-]{1,30}$/;

const below = (lines: readonly PastedLine[], at: number, count: number): PastedLine[] =>
  lines.slice(at + 1, at + 1 + count);

function isHandleOf({ name }: PastedLine, { text }: PastedLine): boolean {
  return HANDLE.test(text) && keysOf(name).some((key) => key.length > 2 && text.includes(key));
}

/** Whether a line is a button that ends in somebody's first name, such as "Email Ana". */
function isButtonFor({ name }: PastedLine, { text, guess }: PastedLine): boolean {
  return guess === 'furniture' && keysOf(text).at(-1) === keysOf(name)[0];
}

/** The names that a page sets in bold or as headings, each with a role below it. */
function setOffIn(lines: readonly PastedLine[]): PastedLine[] {
  const setOff = lines.filter(
    (line, at) =>
      line.guess === 'heading' &&
      /^[#*_]/.test(line.text) &&
      hasSeveralWords(line) &&
      couldBeName(line.name) &&
      lines[at + 1]?.guess === 'words',
  );
  return setOff.length > 1 ? setOff : [];
}

export function withNamesVouchedFor(lines: readonly PastedLine[]): PastedLine[] {
  const names = new Set(setOffIn(lines));
  const handles = new Set<PastedLine>();
  for (const [at, line] of lines.entries()) {
    if (!isFullName(line)) continue;
    const near = below(lines, at, LINES_TO_STORY);
    const handle = near.find((other) => isHandleOf(line, other));
    if (handle) handles.add(handle);
    const hasStory = near.some(({ text }) => isStoryOf(line.name, text));
    const hasButton = below(lines, at, LINES_TO_BUTTON).some((other) => isButtonFor(line, other));
    if (handle || hasStory || hasButton) names.add(line);
  }
  return lines.map((line) => {
    if (handles.has(line)) return { ...line, guess: 'furniture' };
    return names.has(line) ? { ...line, guess: 'name' } : line;
  });
}

/**
 * Leaves to the layout a half-known name that stands where a role would: right below a name, with no
 * words of its own below it.
 */
export function withRolesInDoubt(lines: readonly PastedLine[]): PastedLine[] {
  return lines.map((line, at) => {
    const standsAsRole =
      !line.isAfterGap && isFullName(lines[at - 1]) && lines[at + 1]?.guess !== 'words';
    const isInDoubt = line.guess === 'name' && standsAsRole && isHalfKnownName(line.name);
    return isInDoubt ? { ...line, guess: 'possible-name' } : line;
  });
}
