/**
 * Writes Halo's own CSV, and reads it back exactly: nothing is guessed, and no row or word is
 * dropped. docs/formats.md describes the format.
 */
import Papa from 'papaparse';
import { blankDetails, detailsOf } from '$lib/core/people/details';
import { withLine } from '$lib/core/people/line/line-writer';
import type { ListedPerson } from '$lib/core/people/listed-person';
import { newPerson, type Person } from '$lib/core/people/person';
import { m } from '$lib/paraglide/messages';
import { locales, type Locale } from '$lib/paraglide/runtime';
import { tidy } from '$lib/platform/i18n/text';
import { RefusedList, withinLimit } from '../limits';
import { keptWords } from '../rows/contact-details';
import { marked, withoutFormulaMark, withoutMark } from './cells';
import { CSV_COLUMNS, LINE_COLUMN, NAME_COLUMN, type CsvColumn } from './csv-columns';

const VERSION = 2;
/** The heading of the rows' numbers, which also gives the version. Version 1 has no such column. */
const NUMBER_HEADING = /^Halo CSV (\d+)$/;
/** Marks a file as UTF-8. Without the mark, Excel reads it in the Windows code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** The separators with which a spreadsheet may save the file again. */
const SEPARATORS = [',', ';', '\t', '|'];

export function writeOwnCsv(people: readonly Person[]): string {
  const rows = new Map(people.map(({ id, name }, at) => [id, { name, number: at + 1 }]));
  const fields = [...CSV_COLUMNS.map(({ heading }) => heading()), `Halo CSV ${VERSION}`];
  const data = people.map((person, at) => [
    ...CSV_COLUMNS.map(({ write }) => marked(write(person, rows))),
    at + 1,
  ]);
  // Some spreadsheets split at semicolons as well as commas, unless a cell is in quotes.
  const quotes = (cell: unknown): boolean => String(cell).includes(';');
  return BYTE_ORDER_MARK + Papa.unparse({ fields, data }, { quotes });
}

/** What the first row of a file says about the rest. */
interface Layout {
  version: number;
  locale: Locale;
  headings: string[];
  /** Where each column stands, for those that the file has. */
  places: Map<CsvColumn, number>;
  /** Where the rows' numbers stand, or -1. */
  numberPlace: number;
}

/** The layout that these headings give, or undefined if they aren't Halo's. */
function layoutOf(firstRow: readonly string[] = []): Layout | undefined {
  const headings = firstRow.map(tidy);
  const numberPlace = headings.findIndex((heading) => NUMBER_HEADING.test(heading));
  const version = Number(NUMBER_HEADING.exec(headings[numberPlace] ?? '')?.[1] ?? 1);
  if (version > VERSION) throw new RefusedList('newer');

  return locales
    .map((locale) => {
      const found = CSV_COLUMNS.map(
        (column) => [column, headings.indexOf(tidy(column.heading({}, { locale })))] as const,
      );
      const places = new Map(found.filter(([, place]) => place >= 0));
      return { version, locale, headings, places, numberPlace };
    })
    .find(({ places }) => places.has(NAME_COLUMN) && (version > 1 || places.has(LINE_COLUMN)));
}

function personIn(row: readonly string[], id: string, layout: Layout): ListedPerson {
  const { version, locale, headings, places, numberPlace } = layout;
  const cells = row.map(tidy).map(version === 1 ? withoutFormulaMark : withoutMark);
  const overflow: string[] = [];
  const setAside = (words: string): void => void overflow.push(words);

  let person = newPerson(id, { ...blankDetails(), name: m.label_no_name() });
  for (const [column, place] of places) {
    const cell = cells[place];
    if (cell)
      person = { ...person, ...column.read(cell, { person, version, locale, setAside }) } as Person;
  }
  // A column that the user added in a spreadsheet becomes a note, without numbers and addresses.
  const known = new Set([...places.values(), numberPlace]);
  for (const [place, cell] of cells.entries()) {
    const words = known.has(place) ? '' : keptWords(cell);
    if (words) setAside([headings[place], words].filter(Boolean).join(': '));
  }

  const exported = withLine(person);
  const { groups } = exported;
  return { details: detailsOf(exported), groups, overflow: overflow.join('\n'), exported };
}

/** The people of a sheet, or undefined if it isn't Halo's own. */
export function readOwnSheet([headings, ...rows]: string[][]): ListedPerson[] | undefined {
  const layout = layoutOf(headings);
  if (!layout) return undefined;
  const taken = new Set<string>();
  return withinLimit(rows).map((row, at) => {
    // A row that was typed or copied in a spreadsheet has no number of its own.
    const number = row[layout.numberPlace]?.trim();
    const id = number && !taken.has(number) ? number : `row-${at}`;
    taken.add(id);
    return personIn(row, id, layout);
  });
}

/** The people of a text, or undefined if it isn't Halo's own CSV. */
export function readOwnCsv(text: string): ListedPerson[] | undefined {
  // Excel may name its separator on the first line.
  const csv = text.replace(/^\s*(?:sep=.\s+)?/i, '');
  const rowsBy = (delimiter: string, preview = 0): string[][] =>
    Papa.parse<string[]>(csv, { delimiter, preview, skipEmptyLines: 'greedy' }).data;
  const separator = SEPARATORS.find((one) => layoutOf(rowsBy(one, 1)[0]));
  return separator === undefined ? undefined : readOwnSheet(rowsBy(separator));
}
