/** Reads the visible sheets of an Excel workbook as text. */
import { strFromU8, zipSync } from 'fflate';
import readSheets from 'read-excel-file/universal';
import { MAX_LIST_MEGABYTES, MAX_WORKBOOK_CELLS, RefusedList } from '../limits';

export interface Sheet {
  name: string;
  rows: string[][];
}

/** The part that names a workbook's sheets. A zip without it is no workbook. */
export const WORKBOOK_INDEX = 'xl/workbook.xml';

export const isWorkbookPart = (path: string): boolean => /^xl\/.*\.(?:xml|rels)$/.test(path);

const SHEET_TAG = /<(?:\w+:)?sheet\s[^<]*/g;
const HIDDEN = /\sstate\s*=\s*["'](?:hidden|veryHidden)["']/;
/** Matches the opening tag of a row or a cell. That of an empty cell ends in a slash. */
const ROW_OR_CELL_TAG = /<(?:\w+:)?(row|c)\s([^<>]*)>/g;
const PLACE = /(?:^|\s)r\s*=\s*["']([A-Za-z]*)(\d+)/;

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);

/**
 * How many cells and empty rows read-excel-file would lay out for a part. It fills the whole
 * rectangle from A1 to the furthest value.
 */
function extentOf(part: Uint8Array): number {
  let [lastRow, height, width] = [0, 0, 0];
  for (const [, tag, attributes = ''] of strFromU8(part).matchAll(ROW_OR_CELL_TAG)) {
    const [, letters = '', row = '0'] = PLACE.exec(attributes) ?? [];
    lastRow = Math.max(lastRow, Number(row));
    if (tag === 'row' || attributes.endsWith('/')) continue;
    height = lastRow;
    width = Math.max(width, columnNumber(letters));
  }
  return height * width + (lastRow - height);
}

/** Whether each sheet is hidden, in the order of their tabs. The library doesn't tell. */
const hiddenSheets = (index: Uint8Array = new Uint8Array()): boolean[] =>
  Array.from(strFromU8(index).matchAll(SHEET_TAG), ([tag]) => HIDDEN.test(tag));

const textOf = (cell: unknown): string =>
  typeof cell === 'string' || typeof cell === 'number' ? String(cell) : '';

const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, one) => sum + one, 0);

export async function readWorkbook(parts: ReadonlyMap<string, Uint8Array>): Promise<Sheet[]> {
  if (sumOf([...parts.values()].map(extentOf)) > MAX_WORKBOOK_CELLS)
    throw new RefusedList('too-wide');

  // The library unpacks a large part in a worker of its own, which the security policy forbids. So
  // it is given the parts uncompressed.
  const stored = zipSync(Object.fromEntries(parts), { level: 0 });
  const read = await readSheets(new Blob([stored])).catch((cause: unknown) => {
    throw new RefusedList('unreadable', { cause });
  });
  const isHidden = hiddenSheets(parts.get(WORKBOOK_INDEX));
  // A tab that holds a chart has no data.
  const sheets = read
    .filter((_, at) => !isHidden[at])
    .map(({ sheet, data = [] }) => ({
      name: sheet,
      rows: data.map((row) => row.map(textOf)),
    }));

  // A workbook stores a text once, however many cells show it.
  const letters = sheets.flatMap(({ rows }) => rows.flat().map(({ length }) => length));
  if (sumOf(letters) > MAX_LIST_MEGABYTES * 1e6) throw new RefusedList('too-big');
  return sheets;
}
