/** Finds the heading row of a sheet, if it has one, and what each column holds. */
import { CUE_KINDS } from '$lib/core/people/details';
import { isEverydayWord } from '$lib/core/words/introductions/lexicon';
import { withoutEnding } from '$lib/core/words/name-parts';
import { keysOf } from '$lib/core/words/tokens';
import { locales } from '$lib/paraglide/runtime';
import { COLUMN_LABELS } from './column-labels';
import type { Column } from './columns';
import { hasStreetAddress } from './formats/street-address';
import { likeliestNames, standsOutFrom } from './name-column';
import { withoutContacts } from './rows/contact-details';
import type { Aside, AsideReason, Table } from './table';
import {
  CONTACT_NOTES,
  HEADINGS,
  LISTED_PEOPLE,
  NAME_QUALIFIERS,
  PREFERRED_NAMES,
  TOTALS,
  UNWANTED,
} from './vocabulary';

/** How many rows are searched for the headings. A title or a summary may stand above them. */
const ROWS_ABOVE_HEADINGS = 20;
/**
 * The widest sheet whose unknown columns become notes. A wider one is an address book, most of
 * whose columns are no help in placing somebody.
 */
const MOST_FREE_COLUMNS = 10;
const MOST_NAME_WORDS = 6;
const LONGEST_HEADING = 200;

/** The columns that a list may head with Halo's own labels. */
const LABELLED_COLUMNS = ['name', 'note', 'whereMet', ...CUE_KINDS, 'groups'] as const;

const keyOf = (heading: string): string =>
  keysOf(heading.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '))
    .join(' ')
    .replace(/-(?!mail)/g, ' ');
const keysIn = (list: string): string[] => list.split(',').map(keyOf);

const listedPeople = keysIn(LISTED_PEOPLE);
const unwanted = keysIn(UNWANTED);
const contactNotes = keysIn(CONTACT_NOTES);
const qualifiers = keysIn(NAME_QUALIFIERS);
const preferredNames = keysIn(PREFERRED_NAMES);
const totals = keysIn(TOTALS);

/**
 * The column that each known heading stands for: Halo's own labels, in every language, and then the
 * usual headings.
 */
const columnsByHeading = new Map<string, Column>([
  ...locales.flatMap((locale) =>
    LABELLED_COLUMNS.map(
      (column) => [keyOf(COLUMN_LABELS[column]({}, { locale })), column] as const,
    ),
  ),
  ...CUE_KINDS.map((kind) => [kind, kind] as const),
  ...(Object.entries(HEADINGS) as [Column, string][]).flatMap(([column, list]) =>
    keysIn(list).map((key) => [key, column] as const),
  ),
]);

/** The column that a heading stands for, or undefined if the heading is unknown. */
function columnUnder(heading: string): Column | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  const key = keyOf(heading.replace(/\([^()]*\)/g, ''));
  const words = key.split(' ').map(withoutEnding);
  const unqualified = key.split(' ').filter((word) => !qualifiers.includes(word));
  const known = columnsByHeading.get(key) ?? columnsByHeading.get(unqualified.join(' '));
  if (known) return known;
  if (key.split(' ').some((word) => unwanted.includes(word))) return 'ignored';
  if (
    !words.some((word) => listedPeople.includes(word) || listedPeople.includes(`${word}s`)) &&
    !listedPeople.includes(key)
  )
    return undefined;
  // The heading says whom the list holds: "Guest", "Pupil's first name", "विद्यार्थी का नाम".
  const rest = [
    key.split(' ').slice(1).join(' '),
    key.split(' ').at(-1) ?? '',
    key.split(' ')[0] ?? '',
  ];
  const isPeopleOnly = words.length === 1 || words.every((word) => listedPeople.includes(word));
  return isPeopleOnly ? 'name' : rest.map((part) => columnsByHeading.get(part)).find(Boolean);
}

const isNameColumn = (column: Column | undefined): boolean =>
  column === 'name' || column === 'first' || column === 'last';
const filled = (row: readonly string[]): string[] => row.filter((cell) => cell.trim());
const cellsAt = (rows: readonly string[][], at: number): string[] =>
  filled(rows.map((row) => row[at] ?? ''));
const isMostly = <Cell>(cells: readonly Cell[], test: (cell: Cell) => boolean): boolean =>
  2 * cells.filter(test).length > cells.length;

/** Whether a cell holds words, and not a number, a date, a tick or a way to reach somebody. */
const isWords = (cell: string): boolean =>
  /\p{L}{2}/u.test(withoutContacts(cell)) &&
  !hasStreetAddress(cell) &&
  !/^(?:true|false|yes|no|https?:.*|\p{N}+ .*)$/iu.test(cell.trim());
const couldBeName = (cell: string): boolean =>
  isWords(cell) && !/\p{N}/u.test(withoutContacts(cell)) && keysOf(cell).length <= MOST_NAME_WORDS;

function columnsWithHeadings(headings: readonly string[], rows: readonly string[][]): Column[] {
  const known = headings.map(columnUnder);
  const has = (column: Column): boolean => known.includes(column);
  const isAddressBook = headings.length > MOST_FREE_COLUMNS;
  return known.map((column, at) => {
    // Beside "Surname", "Name" is the first name, unless it already holds both.
    const isFirstName =
      column === 'name' &&
      has('last') &&
      !has('first') &&
      !rows.every((row) => row[at]?.includes(row[known.indexOf('last')] ?? ''));
    if (isFirstName) return 'first';
    if (isAddressBook && contactNotes.includes(keyOf(headings[at] ?? ''))) return 'privateNote';
    if (column === 'name' && known.indexOf('name') < at)
      return isMostly(cellsAt(rows, at), isWords) ? 'note' : 'ignored';
    if (
      column === 'last' &&
      has('name') &&
      !has('first') &&
      !rows.some((row) => !row[known.indexOf('name')]?.includes(row[at] ?? ''))
    )
      return 'ignored';
    return column ?? (!isAddressBook && isMostly(cellsAt(rows, at), isWords) ? 'note' : 'ignored');
  });
}

/** The columns by their cells. One whose heading says that it holds something else has no names. */
function columnsByCells(rows: readonly string[][], headings: readonly string[] = []): Column[] {
  const places = Array.from(
    { length: Math.max(0, ...rows.map(({ length }) => length)) },
    (_, at) => at,
  );
  const worded = places.filter((at) => isMostly(cellsAt(rows, at), couldBeName));
  const free = worded.filter((at) => !columnUnder(headings[at] ?? ''));
  const candidates = free.length > 0 ? free : worded;
  const likeliest = candidates[likeliestNames(candidates.map((at) => cellsAt(rows, at)))] ?? 0;
  const holds = (whole: number, part: number): boolean =>
    whole !== part && rows.every((row) => row[whole]?.includes(row[part]?.trim() ?? ''));
  const name = candidates.find((at) => holds(at, likeliest)) ?? likeliest;
  const isOneWord = (cell: string): boolean => keysOf(cell).length === 1;
  const next = cellsAt(rows, name + 1);
  const hasSurnames =
    isMostly(cellsAt(rows, name), isOneWord) &&
    isMostly(
      next,
      (cell) =>
        isOneWord(cell) && couldBeName(cell) && !/^\s*\p{Ll}/u.test(cell) && !isEverydayWord(cell),
    );
  return places.map((at) => {
    if (at === name) return hasSurnames ? 'first' : 'name';
    if (at === name + 1 && hasSurnames) return 'last';
    const known = columnUnder(headings[at] ?? '');
    if (known) return known;
    return places.length <= MOST_FREE_COLUMNS &&
      !holds(name, at) &&
      isMostly(cellsAt(rows, at), isWords)
      ? 'note'
      : 'ignored';
  });
}

function isHeadingRow(row: readonly string[], rows: readonly string[][]): boolean {
  const columns = filled(row).map(columnUnder);
  // "Student" heads the names, unless the other rows say "Student" or "Staff" there too.
  const headsNames = (cell: string, at: number): boolean =>
    isNameColumn(columnUnder(cell)) &&
    !isMostly(cellsAt(rows, at), (other) => isNameColumn(columnUnder(other)));
  return (
    isSurelyHeadingRow(row) ||
    row.some(headsNames) ||
    (columns.length > 1 && columns.filter(Boolean).length > columns.length / 2)
  );
}

/**
 * Whether a row can only be headings, wherever it stands. "Tom Reed, Student" could be a person and
 * his role.
 */
export function isSurelyHeadingRow(row: readonly string[]): boolean {
  const cells = filled(row);
  const columns = cells.map(columnUnder);
  if (!columns.some(isNameColumn) || cells.some((cell) => /^[\p{N}\s]+$/u.test(cell))) return false;
  return (
    isNameColumn(columns[0]) ||
    isMostly(columns, Boolean) ||
    cells.some((cell) => isNameColumn(columnsByHeading.get(keyOf(cell))))
  );
}

/**
 * The first full row, if it is headings that Halo doesn't know. It has no name where the other rows
 * do, and one more sign: a known heading, words above numbers, or other words before the names.
 */
function unknownHeadings(rows: readonly string[][]): string[] | undefined {
  const start = rows.findIndex((row) => filled(row).length > 1);
  const [row, ...body] = rows.slice(start);
  if (!row || body.length < 2 || !filled(row).every((cell) => /^\P{N}+$/u.test(cell)))
    return undefined;
  const name = columnsByCells(body, row).indexOf('name');
  const isAboveNumbers = (cell: string, at: number): boolean =>
    isWords(cell) && isMostly(cellsAt(body, at), (below) => !isWords(below));
  const hasSign =
    filled(row.slice(0, name)).length > 0 || row.some(columnUnder) || row.some(isAboveNumbers);
  return name >= 0 && hasSign && standsOutFrom(row[name] ?? '', cellsAt(body, name))
    ? row
    : undefined;
}

/** Calls people by the first name that they prefer, and keeps their official one as a note. */
function withPreferredNames(table: Table): Table {
  const { headings, columns, rows } = table;
  const preferred = headings.findIndex((heading) => preferredNames.includes(keyOf(heading)));
  const [first, last] = [columns.indexOf('first'), columns.indexOf('last')];
  const hasSurname = (row: readonly string[]): boolean =>
    keysOf(row[last] ?? '').some((key) => keysOf(row[preferred] ?? '').includes(key));
  if (preferred < 0 || first < 0 || last < 0 || rows.some(hasSurname)) return table;
  const withFirstName = (row: readonly string[]): string[] =>
    Array.from({ length: Math.max(row.length, preferred + 1) }, (_, at) =>
      at === preferred && !row[at]?.trim() ? (row[first] ?? '') : (row[at] ?? ''),
    );
  return {
    ...table,
    columns: columns.with(first, 'privateNote').with(preferred, 'first'),
    rows: rows.map(withFirstName),
  };
}

export function tableOf(sheet: readonly string[][]): Table {
  const rows = sheet.filter((row) => filled(row).length > 0);
  const top = rows.slice(0, ROWS_ABOVE_HEADINGS);
  // A title such as "Guests" can look like a heading, but the headings are the fuller row.
  const candidates = top
    .filter((row) => isHeadingRow(row, top))
    .sort((a, b) => filled(b).length - filled(a).length);
  const headings =
    candidates.find((row) => filled(row).length > 1 && isSurelyHeadingRow(row)) ??
    candidates[0] ??
    unknownHeadings(top);
  const isWide = isMostly(rows, (row) => filled(row).length > 1);
  const start = headings
    ? rows.indexOf(headings) + 1
    : Math.max(0, isWide ? top.findIndex((row) => filled(row).length > 1) : 0);
  const repeatable = new Set(rows.slice(0, start).map(String));

  function reasonToSkip(row: readonly string[]): AsideReason | undefined {
    if (repeatable.has(String(row))) return 'heading';
    const label = filled(row)[0]?.replace(/\p{N}/gu, '') ?? '';
    return totals.includes(keyOf(label)) ? 'total' : undefined;
  }

  const body: string[][] = [];
  const asides: Aside[] = [];
  for (const [at, row] of rows.entries()) {
    const isShownElsewhere = at < start && (at === 0 || row === headings);
    if (isShownElsewhere) continue;
    const reason = at < start ? 'heading' : reasonToSkip(row);
    if (reason) asides.push({ text: filled(row).join(', '), reason, above: body.length });
    else body.push(row);
  }
  const title = rows[0] && rows[0] !== headings && start > 0 ? filled(rows[0]).join(', ') : '';

  const underHeadings = headings && columnsWithHeadings(headings, body);
  const columns = underHeadings?.some(isNameColumn)
    ? underHeadings
    : columnsByCells(body, headings);
  return withPreferredNames({ headings: headings ?? [], columns, rows: body, title, asides });
}
