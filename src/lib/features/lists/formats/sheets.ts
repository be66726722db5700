/** Turns sheets, from a workbook or from delimited text, into the tables that they hold. */
import { m } from '$lib/paraglide/messages';
import { clipped } from '$lib/platform/i18n/text';
import { tableOf } from '../guess-columns';
import { isTooLong, MAX_LIST_ROWS, RefusedList, withinLimit } from '../limits';
import { withoutFormulaMark } from '../own-csv/cells';
import { readOwnSheet } from '../own-csv/own-csv';
import { peopleOf, type ReadList, type Table } from '../table';
import { isWrittenList } from '../written-list';
import { readDelimited } from './delimited';
import { recipientsIn } from './recipients';
import { withRotaUnfolded } from './rota';
import { splitTables } from './split-tables';
import type { Sheet } from './workbook';

const LONGEST_LABEL = 80;
/** Matches the line on which Excel may name its separator. */
const SEPARATOR_LINE = /^sep=.\s/i;

const filledRows = (rows: readonly string[][]): string[][] =>
  rows.filter((row) => row.some((cell) => cell.trim()));

/** The tables of a sheet. Where there are several, each is known by its title or its first name. */
function tablesIn({ name, rows }: Sheet): Table[] {
  const tables = splitTables(rows).map(tableOf);
  return tables.map((table) => {
    const own = tables.length > 1 && (table.title || peopleOf(table)[0]?.details.name);
    const label = clipped([name, own].filter(Boolean).join(': '), LONGEST_LABEL);
    return label ? { ...table, label } : table;
  });
}

/** The tables that have people in them, those with headings first. */
function likeliestFirst(tables: readonly Table[]): Table[] {
  const withPeople = tables.filter((table) => peopleOf(table).length > 0);
  const hasHeadings = ({ headings }: Table): number => Number(headings.length > 0);
  return withPeople.length > 0
    ? withPeople.toSorted((a, b) => hasHeadings(b) - hasHeadings(a))
    : tables.slice(0, 1);
}

/** The lists in a workbook's sheets. A sheet that is too long costs only itself. */
export function readSheets(sheets: readonly Sheet[]): ReadList[] {
  const own = sheets.map(({ rows }) => readOwnSheet(filledRows(rows))).find(Boolean);
  if (own) return [own];

  const tooLong = sheets.filter(({ rows }) => isTooLong(filledRows(rows)));
  const tables = likeliestFirst(sheets.filter((one) => !tooLong.includes(one)).flatMap(tablesIn));
  const hasPeople = tables.some((table) => peopleOf(table).length > 0);
  if (tooLong.length > 0 && !hasPeople) throw new RefusedList('too-many');
  const warnings = tooLong.map(({ name }) =>
    m.list_file_long_sheet({ sheet: name, rows: MAX_LIST_ROWS }),
  );
  return tables.map((table) => ({ ...withRotaUnfolded(table), warnings }));
}

/** The tables of a text, or undefined if it is written for people to read and isn't a sheet. */
export function readSheetText(written: string): Table[] | undefined {
  const text = written.replace(SEPARATOR_LINE, '');
  const { rows, strayQuotes, evenRows } = readDelimited(text);
  const rowCount = withinLimit(filledRows(rows)).length;
  if (rowCount === 1 && isWrittenList(text)) return undefined;

  const cells = rows.map((row) => row.map(withoutFormulaMark));
  const tables = likeliestFirst(tablesIn({ name: '', rows: cells }));
  const headingCount = tables[0]?.headings.length ?? 0;
  const isProse = (): boolean =>
    isWrittenList(text) || text.split('\n').some((line) => recipientsIn(line)?.[1]?.address);
  const isSheet =
    headingCount > 1 ||
    (headingCount === 1 && text.includes('"')) ||
    (2 * evenRows > rowCount && !isProse());
  if (!isSheet) return undefined;

  const strayRows = new Set(strayQuotes.map((row) => String(row.map(withoutFormulaMark))));
  return tables.map((table) => {
    const people = peopleOf({
      ...table,
      rows: table.rows.filter((row) => strayRows.has(String(row))),
    });
    const warnings = people.map(({ details: { name } }) => m.list_file_stray_quote({ name }));
    return { ...withRotaUnfolded(table), warnings };
  });
}
