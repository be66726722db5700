/**
 * Reads contacts (vCard) and calendars as tables. Only names and a few words are read: no photo,
 * number or address.
 */
import ICAL from 'ical.js';
import quotedPrintable from 'quoted-printable';
import { nameWords } from '$lib/core/words/name-parts';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { tidy } from '$lib/platform/i18n/text';
import { RefusedList, withinLimit } from './limits';
import type { Table } from './table';

const WANTED = /^(?:item\d+\.)?(BEGIN|END|FN|N|NICKNAME|TITLE|ORG|NOTE)((?:;[^:]*)?):(.*)$/i;

/**
 * Rewrites vCards as version 3, with only the wanted properties. ical.js reads versions 3 and 4,
 * but not the bare parameters and quoted-printable text of 2.1.
 */
function asVersion3(text: string): string {
  const lines = text
    .replace(/\r+\n?/g, '\n')
    .replace(/^[^:\n]*QUOTED-PRINTABLE[^:\n]*:(?:.*=\n)+/gim, (property) =>
      property.replaceAll('=\n', ''),
    )
    .replace(/\n[ \t]/g, '')
    .split('\n');
  return lines
    .flatMap((line) => {
      const [, name, parameters = '', value = ''] = WANTED.exec(line) ?? [];
      if (!name) return [];
      if (!/QUOTED-PRINTABLE/i.test(parameters)) return `${name}:${value}`;
      const bytes = Uint8Array.from(quotedPrintable.decode(value), (letter) =>
        letter.charCodeAt(0),
      );
      return `${name}:${tidy(new TextDecoder(/CHARSET=([\w-]+)/i.exec(parameters)?.[1]).decode(bytes))}`;
    })
    .join('\r\n');
}

function componentsIn(read: () => string): ICAL.Component[] {
  try {
    const parsed = ICAL.parse(read()) as unknown[];
    // One component comes by itself, and several in a list.
    return (typeof parsed[0] === 'string' ? [parsed] : parsed).map(
      (one) => new ICAL.Component(one as unknown[]),
    );
  } catch (cause) {
    throw new RefusedList('unreadable', { cause });
  }
}

export function readContacts(text: string): Table {
  withinLimit(text.match(/^BEGIN:VCARD/gim) ?? []);
  const rows = componentsIn(() => asVersion3(text)).map((card) => {
    const partsOf = (name: string): string[] =>
      [card.getFirstPropertyValue(name) ?? []].flat().map((part) => [part].flat().join(' '));
    const [last = '', first = '', middle = ''] = partsOf('n');
    return [
      partsOf('fn').join(' '),
      first,
      middle,
      last,
      ...['nickname', 'title', 'org', 'note'].map((name) =>
        partsOf(name).filter(Boolean).join(', '),
      ),
    ];
  });
  return {
    headings: [],
    columns: ['name', 'first', 'middle', 'last', 'note', 'note', 'note', 'note'],
    rows,
    title: '',
  };
}

/** The organiser and attendees of every event, once each. Rooms are not people. */
export function readCalendar(text: string): Table {
  const events = componentsIn(() => text.trim()).flatMap((calendar) =>
    calendar.getAllSubcomponents('vevent'),
  );
  const rows = events.flatMap((event) =>
    [...event.getAllProperties('organizer'), ...event.getAllProperties('attendee')]
      .filter((person) => !/ROOM|RESOURCE|GROUP/i.test(person.getFirstParameter('cutype') ?? ''))
      .map((person) => [
        person.getFirstParameter('cn') ?? '',
        String(event.getFirstPropertyValue('summary') ?? ''),
      ]),
  );
  const once = [
    ...groupedBy(rows, ([name = '']) => [nameWords(name).toSorted().join(' ')]).values(),
  ].flatMap((same) => same.slice(0, 1));
  return {
    headings: [],
    columns: ['name', 'whereMet'],
    rows: withinLimit(once),
    title: events.length === 1 ? (rows[0]?.[1] ?? '') : '',
  };
}
