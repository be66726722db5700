import { firstNamesOf } from '$lib/core/words/name-parts';
import { keysOf } from '$lib/core/words/tokens';
import { m } from '$lib/paraglide/messages';
import { getLocale, type Locale } from '$lib/paraglide/runtime';
import { languageOf } from '$lib/platform/i18n/languages';
import { clipped, tidy } from '$lib/platform/i18n/text';
import type { LatestAnswer } from '../consent/consent';
import { LIMITS, type Details, type LineStyle } from '../details';
import { inSecondPerson } from './second-person';
import { INTRODUCTION, LAST_VERB, MEETING, nameMentions, PLAIN_START, SUBJECT } from './vocabulary';

const END_MARKS = /[\s.।!,;:]+$/u;
/** Matches words in brackets, which the note keeps and the line leaves out. */
const ASIDE = / ?\([^)]*\)?/g;

/** The note without the name at either end: the line says that already. */
function withoutName(note: string, name: string): string {
  if (!name || name.length > LIMITS.name) return note;
  const names = [name, ...firstNamesOf(name)]
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
    .join('|');
  return nameMentions(names).reduce((rest, [mention, left]) => rest.replace(mention, left), note);
}

function asHaloSaysIt(note: string, name: string): string {
  return withoutName(inSecondPerson(note.replace(END_MARKS, '')), name)
    .replace(INTRODUCTION, '')
    .replace(LAST_VERB, '')
    .replace(PLAIN_START, (word) => word.toLowerCase());
}

function capitalised(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/**
 * The language to write a line in, which is that of the user's own words. A name in Latin letters
 * is no clue, so with nothing else the screen's language is used.
 */
function languageFor({
  name,
  note,
  whereMet,
}: Pick<Details, 'name' | 'note' | 'whereMet'>): Locale {
  if (tidy(note)) return languageOf(note);
  const language = languageOf(`${name} ${whereMet}`);
  return language === 'en' && !tidy(whereMet) ? getLocale() : language;
}

/** Writes what Halo says for somebody. */
export function writeLine(
  details: Pick<Details, 'name' | 'note' | 'whereMet'>,
  style: LineStyle,
): string {
  const name = tidy(details.name);
  const options = { locale: languageFor(details) };
  const note = asHaloSaysIt(tidy(details.note.replace(ASIDE, '')), name);
  const whereMet = inSecondPerson(
    tidy(details.whereMet).replace(END_MARKS, '').replace(MEETING, ''),
  );

  let who = note ? `${name}, ${note}` : name;
  if (SUBJECT.test(note)) who = `${m.line_short({ who: name }, options)} ${capitalised(note)}`;

  // A line that would be too long falls back to a shorter style.
  const short = m.line_short({ who }, options);
  const lines = [
    style === 'full' && whereMet && m.line_full({ who, whereMet }, options),
    style !== 'short' && m.line_warm({ who }, options),
    short,
  ];
  const line =
    lines.find((line) => line && line.length <= LIMITS.line) || clipped(short, LIMITS.line);
  // Drop a full stop that follows a question mark or another full stop.
  return line.replace(/(?<=\?)[.।]|(?<=[^.]\.)\.(?= |$)/gu, '');
}

/** The same details, draft or person with the line brought up to date, unless it is `edited`. */
export function withLine<Holder extends Details>(details: Holder): Holder {
  const { line } = details;
  if (line.edited) return details;
  return { ...details, line: { ...line, text: writeLine(details, line.style) } };
}

/**
 * The details after an edit. A line that somebody has agreed to stays as it is until its own words
 * change.
 */
export function withLineAfterEdit(before: Details & LatestAnswer, after: Details): Details {
  const { line } = after;
  const hasSameWords =
    !before.line.edited &&
    !line.edited &&
    line.style === before.line.style &&
    tidy(after.name) === before.name &&
    tidy(after.note) === before.note;
  return before.consent && hasSameWords ? { ...after, line: before.line } : withLine(after);
}

const wordsOf = (text: string): string[] => keysOf(text).flatMap((key) => key.split(/['-]/));

/** Whether a line says any word of this name, leaving aside those of `other`. */
export function saysName(line: string, name: string, other = ''): boolean {
  const said = wordsOf(line);
  const shared = wordsOf(other);
  return wordsOf(name).some((word) => said.includes(word) && !shared.includes(word));
}
