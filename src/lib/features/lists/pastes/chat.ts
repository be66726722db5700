/** Reads a copied chat or a call's transcript. Whoever speaks is a person, once. */
import { nameIn } from '../rows/name-cell';
import type { PasteFinding } from './finding';
import { guessLine } from './guess-line';

/** Matches a message's date and time, in brackets or before a dash. */
const STAMP =
  /^\u200e?\[?(?=[^a-z]{0,24}\p{Nd}:\p{Nd}{2})(?:[\p{Nd}\s,./:]|[ap]\.?m\b){4,30}\]? ?(?:- |From )?/iu;
/** Matches who speaks, and in a call to whom. */
const SPEAKER = /^([^:]{1,60}?)(?: +to +[^:]{1,60})? ?:(?: |$)/i;

/** Matches a line with only the speaker and the time, below which the message follows. */
const HEADER =
  /^([^:\p{Nd}[]{1,60}?),?\s{1,9}\[?[\p{Nd}/, ]{0,14}\p{Nd}:\p{Nd}{2}(?:\s?[ap]m)?\]?$/iu;

/** Matches a line with nothing but a time. */
const TIME = /^\[?\p{Nd}{1,2}:\p{Nd}{2}(?:\s?[ap]m)?\]?$/iu;

/** Joins each time that has a line of its own to the speaker above it. */
export const withTimesJoined = (lines: readonly string[]): string[] =>
  lines.flatMap((line, at) => {
    const isSpeaker = (place: number): boolean =>
      TIME.test(lines[place + 1] ?? '') && /^[^:]+$/.test(lines[place] ?? '');
    if (isSpeaker(at - 1)) return [];
    return isSpeaker(at) ? `${line} ${lines[at + 1]}` : line;
  });

const isStamped = (line: string): boolean => STAMP.test(line) || HEADER.test(line);

function speakerOf(line: string): string | undefined {
  const rest = line.replace(STAMP, '');
  const bracketed = line.startsWith('[') && rest !== line ? rest : undefined;
  const written = HEADER.exec(line)?.[1] ?? SPEAKER.exec(rest)?.[1] ?? bracketed;
  if (!written) return undefined;
  return ['name', 'possible-name'].includes(guessLine(written)) ? nameIn(written)[0] : undefined;
}

/** Whether messages have times, or most lines have a speaker and some speak again. */
export function isChat(lines: readonly string[]): boolean {
  const spoken = lines.filter(speakerOf);
  if (spoken.length < 2) return false;
  const stamped = spoken.filter(isStamped);
  // A rota has a time on every line too, but no messages.
  if (2 * stamped.length > spoken.length) return !lines.every((line) => HEADER.test(line));
  const speakers = [...new Set(spoken.map((line) => speakerOf(line) ?? ''))];
  // A form repeats its labels too, but those aren't names.
  const hasNames = speakers.some((speaker) => guessLine(speaker) === 'name');
  return hasNames && 2 * spoken.length > lines.length && speakers.length < 0.8 * spoken.length;
}

export function readChat(lines: readonly string[]): PasteFinding[] {
  const hasStamps = lines.some(isStamped);
  const heard = new Set<string>();
  return lines.flatMap((text): PasteFinding[] => {
    const message = { text, reason: 'message' } as const;
    const speaker = hasStamps && !isStamped(text) ? undefined : speakerOf(text);
    if (!speaker || heard.has(speaker)) return [message];
    heard.add(speaker);
    return [{ text: speaker, cells: [speaker] }, message];
  });
}
