import { languageOf } from '$lib/i18n/languages';
import { tidy } from '$lib/i18n/text';
import { m } from '$lib/paraglide/messages';
import type { Details, LineStyle } from './details';

/** Writes what Halo says for somebody, in the language of the note. */
export function writeLine(
  details: Pick<Details, 'name' | 'note' | 'whereMet'>,
  style: LineStyle,
): string {
  const name = tidy(details.name);
  const note = tidy(details.note).replace(/[.।]+$/, '');
  const whereMet = tidy(details.whereMet);
  const options = { locale: languageOf(note || name) };
  const who = note ? `${name}, ${note}` : name;
  if (style === 'short') return m.line_short({ who }, options);
  if (style === 'warm' || !whereMet) return m.line_warm({ who }, options);
  return m.line_full({ who, whereMet }, options);
}

/** The details with their line brought up to date, unless the user has written it. */
export function withLine(details: Details): Details {
  const { line } = details;
  if (line.edited) return details;
  return { ...details, line: { ...line, text: writeLine(details, line.style) } };
}
