import { textOf } from '$lib/engines/transcription/segment';
import { m } from '$lib/paraglide/messages';
import { formatDay } from '$lib/platform/i18n/format';
import { dayOf } from '$lib/platform/time/day';
import { passagesIn, type Note } from './note';
import type { FiledQuestion } from './questions';
import { withDoubts } from './recall/passages';

/** Formats seconds as a player does: 4:07, or 1:04:07. */
export function formatElapsed(seconds: number): string {
  return new Date(seconds * 1000)
    .toISOString()
    .slice(11, 19)
    .replace(/^0(0:0?)?/, '');
}

export function kindOf({ kind }: Note): string {
  return kind === 'typed' ? m.notes_typed() : m.notes_recorded();
}

/** The words that a question cites, and where they stand. */
export function citationOf({ cites, source: { note } }: FiledQuestion): {
  quote: string;
  place: string;
} {
  const cited = passagesIn(note).filter(({ id }) => cites.includes(id));
  const day = formatDay(dayOf(note.at));
  const segment = note.kind === 'recorded' && note.segments.find(({ id }) => cites.includes(id));
  return {
    quote: cited.map(({ text, doubtful }) => withDoubts(text, doubtful)).join(' '),
    place: segment
      ? m.notes_from_recording({ day, time: formatElapsed(segment.start) })
      : m.notes_from_note({ day }),
  };
}

/** Each sentence, or each segment after its time. */
export function linesOf(note: Note): { id: string; text: string }[] {
  if (note.kind === 'typed') return note.sentences;
  return note.segments.map(({ id, start, words }) => ({
    id,
    text: `${formatElapsed(start)} ${textOf(words)}`.trim(),
  }));
}
