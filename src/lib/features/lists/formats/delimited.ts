/**
 * Reads CSV and its kin. Papa Parse is given one row at a time, because in a whole file a stray
 * quote would swallow all the rows after it.
 */
import Papa from 'papaparse';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { MAX_LIST_ROWS } from '../limits';

export interface Delimited {
  /** An empty row stands for each run of empty lines. */
  rows: string[][];
  /** Those of the rows whose quotes don't pair up. The stray quotes are left in their cells. */
  strayQuotes: string[][];
  /** How many of the rows have the commonest number of cells, where that is more than one. */
  evenRows: number;
}

const SEPARATORS = ['\t', ';', ',', '|'];
const DITTO = '"';
/** The rows after which reading stops: enough to know that there are too many. */
const MOST_ROWS = 4 * MAX_LIST_ROWS;

const hasOpenQuote = (line: string): boolean => line.split('"').length % 2 === 0;
const isBlank = (row: readonly string[] = []): boolean => !row.some((cell) => cell.trim());

/** The cells of a well-formed row, or undefined. */
function strictCells(text: string, separator: string): string[] | undefined {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: separator, newline: '\n' });
  return errors.length === 0 && data.length === 1 ? data[0] : undefined;
}

/** The cells of a line in which a quote that doesn't enclose a whole cell is just a character. */
function lenientCells(line: string, separator: string): string[] {
  const end = `[${separator}]`;
  const cell = new RegExp(`(?:"([^"]*(?:""[^"]*)*)"|([^${separator}]*))${end}`, 'gy');
  return Array.from(
    (line + separator).matchAll(cell),
    ([, quoted, plain = '']) => quoted?.replaceAll('""', '"') ?? plain,
  );
}

/** Whether every quote on a line stands alone in its cell, and so means "as above". */
function hasOnlyDittos(line: string, separator: string): boolean {
  return line.split(separator).every((cell) => cell.trim() === DITTO || !cell.includes('"'));
}

/**
 * Whether the lines from one open quote to the next are rows in their own right, and not one cell
 * with line breaks in it.
 */
function areRows(lines: readonly string[], separator: string): boolean {
  const widths = new Set(lines.map((line) => line.split(separator).length));
  if (widths.size > 1 || widths.has(1)) return false;
  return lines.length > 2 || lines.every((line) => hasOnlyDittos(line, separator));
}

/** The row that starts on a line and has a line break in a cell, if there is one. */
function longRowAt(
  lines: readonly string[],
  start: number,
  separator: string,
): { cells: string[]; end: number } | undefined {
  if (!hasOpenQuote(lines[start] ?? '')) return undefined;
  let end = start + 1;
  while (end < lines.length && !hasOpenQuote(lines[end] ?? '')) end++;
  const span = lines.slice(start, end + 1);
  if (end === lines.length || areRows(span, separator)) return undefined;
  const cells = strictCells(span.join('\n'), separator);
  return cells && { cells, end };
}

function evenRowsIn(rows: readonly string[][]): number {
  const byWidth = groupedBy(
    rows.filter(({ length }) => length > 1),
    ({ length }) => [length],
  );
  return Math.max(0, ...[...byWidth.values()].map(({ length }) => length));
}

function splitBy(lines: readonly string[], separator: string): Delimited {
  const rows: string[][] = [];
  const strayQuotes: string[][] = [];

  function cellsOf(line: string): string[] {
    if (hasOnlyDittos(line, separator)) {
      const above = rows.at(-1) ?? [];
      return line.split(separator).map((cell, at) => (cell.trim() === DITTO && above[at]) || cell);
    }
    const cells = strictCells(line, separator);
    if (cells) return cells;
    const lenient = lenientCells(line, separator);
    strayQuotes.push(lenient);
    return lenient;
  }

  for (let at = 0; at < lines.length && rows.length < MOST_ROWS; at++) {
    const long = longRowAt(lines, at, separator);
    const cells = long?.cells ?? cellsOf(lines[at] ?? '');
    at = long?.end ?? at;
    if (!isBlank(cells)) rows.push(cells);
    else if (rows.at(-1)?.length) rows.push([]);
  }
  return { rows, strayQuotes, evenRows: evenRowsIn(rows) };
}

/**
 * Splits a text by the separator that gives the most rows of one width. Papa's own guess is thrown
 * by a title above the rows.
 */
export function readDelimited(text: string): Delimited {
  const lines = text.split('\n');
  return SEPARATORS.map((separator) => splitBy(lines, separator)).reduce((best, one) =>
    one.evenRows > best.evenRows ? one : best,
  );
}
