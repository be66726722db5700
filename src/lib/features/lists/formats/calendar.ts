/** Reads a calendar (iCalendar) as a table of guests for each event. */
import ICAL from 'ical.js';
import { nameWords } from '$lib/core/words/name-parts';
import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { tidy } from '$lib/platform/i18n/text';
import { MAX_LIST_ROWS, withinLimit } from '../limits';
import type { Aside, Table } from '../table';
import { componentsIn, contentLines, propertyNameOf } from './content-lines';

/** The most events that are offered one by one. A whole calendar can hold thousands. */
const MOST_EVENTS = 100;

/** The longest line that is parsed. ical.js takes quadratic time over very many parameters. */
const LONGEST_LINE = 4000;

interface Guest {
  name: string;
  /** What tells them from a namesake: their address, or else the words of their name. */
  key: string;
  /** Why they are left out, if they are. */
  aside?: Aside;
}

interface CalendarEvent {
  summary: string;
  /** The day on which it starts, as midnight in UTC. */
  day: number | undefined;
  guests: Guest[];
}

/** Escapes the quotes in a name as RFC 6868 has it. Some programs use a backslash, or nothing. */
const withQuotesEscaped = (line: string): string =>
  line.replace(/(?<=;CN=").*?(?=(?<!\\)"[;:])/i, (name) => name.replace(/\\?"/g, "^'"));

/** Parses one line, or gives undefined if it is damaged. */
function propertyOn(line: string): ICAL.Property | undefined {
  try {
    return line.length > LONGEST_LINE
      ? undefined
      : ICAL.Property.fromString(withQuotesEscaped(line));
  } catch {
    return undefined;
  }
}

function guestOn(line: string, isCancelled: boolean): Guest {
  const property = propertyOn(line);
  if (!property) return { name: '', key: line, aside: { text: line, reason: 'damaged' } };

  const parameter = (name: string): string => [property.getParameter(name) ?? []].flat().join(', ');
  const written = tidy(parameter('cn').replace(/\\(?=[,;])/g, ''));
  const name = /^\S+@\S+$/.test(written) ? '' : written;
  const value = String(property.getFirstValue() ?? '').replace(/^mailto:/i, '');
  const address = parameter('email') || (value.includes('@') ? value : '');
  const key = address.toLowerCase() || nameWords(written).toSorted().join(' ');
  const leftOut = (reason: Aside['reason']): Guest => ({
    name,
    key,
    aside: { text: written || address, reason },
  });

  if (/ROOM|RESOURCE|GROUP/i.test(parameter('cutype'))) return leftOut('not-a-person');
  if (isCancelled) return leftOut('cancelled');
  if (/DECLINED/i.test(parameter('partstat'))) return leftOut('declined');
  return name ? { name, key } : leftOut('no-name');
}

function eventIn(lines: readonly string[]): CalendarEvent {
  const byName = groupedBy(lines, (line) => [propertyNameOf(line)]);
  const linesOf = (name: string): string[] => byName.get(name) ?? [];
  const summary = String(propertyOn(linesOf('SUMMARY')[0] ?? '')?.getFirstValue() ?? '');
  const [, year, month, day] = /:(\d{4})(\d\d)(\d\d)/.exec(linesOf('DTSTART')[0] ?? '') ?? [];
  const isCancelled = linesOf('STATUS').some((line) => /CANCELLED/i.test(line));
  return {
    summary: tidy(summary),
    day: year ? Date.UTC(Number(year), Number(month) - 1, Number(day)) : undefined,
    guests: [...linesOf('ORGANIZER'), ...linesOf('ATTENDEE')].map((line) =>
      guestOn(line, isCancelled),
    ),
  };
}

/** The guests of some events, once each. Somebody who comes to any of them is kept. */
function guestsOf(events: readonly CalendarEvent[]): Table {
  const invitations = events.flatMap(({ guests, summary }) =>
    guests.map((guest) => ({ ...guest, summary })),
  );
  const guests = [...groupedBy(invitations, ({ key }) => [key]).values()].flatMap(
    (same) => same.find(({ aside }) => !aside) ?? same.slice(0, 1),
  );
  return {
    headings: [],
    columns: ['name', 'whereMet'],
    rows: guests.filter(({ aside }) => !aside).map(({ name, summary }) => [name, summary]),
    title: '',
    asides: guests.flatMap(({ aside }) => aside ?? []),
  };
}

function tableOfEvent(event: CalendarEvent): Table {
  const { summary, day } = event;
  const date =
    day === undefined
      ? ''
      : new Date(day).toLocaleDateString(getLocale(), { dateStyle: 'medium', timeZone: 'UTC' });
  const table = guestsOf([event]);
  withinLimit(table.rows);
  return { ...table, title: summary, label: [summary, date].filter(Boolean).join(', ') };
}

/** A table of everybody, and then one for each event that has guests, the nearest to `now` first. */
export function readCalendar(text: string, now: number): Table[] {
  const events = componentsIn(contentLines(text), 'VEVENT')
    .map(({ lines }) => eventIn(lines))
    .filter(({ guests }) => guests.length > 0);
  const distanceOf = ({ day = 0 }: CalendarEvent): number => Math.abs(day - now);
  const nearest = events.toSorted((a, b) => distanceOf(a) - distanceOf(b)).slice(0, MOST_EVENTS);
  const tables = nearest.map(tableOfEvent);

  const everybody = { ...guestsOf(events), label: m.list_file_every_event() };
  return events.length > 1 && everybody.rows.length <= MAX_LIST_ROWS
    ? [everybody, ...tables]
    : tables;
}
