/**
 * Reads whatever the user pastes or picks. The format is told from the contents, since files get
 * renamed.
 */
import { analyse } from 'chardet';
import Papa from 'papaparse';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { tableOf } from './guess-columns';
import { MAX_LIST_MEGABYTES, MAX_LIST_ROWS, RefusedList, withinLimit } from './limits';
import { withoutFormulaMark } from './own-csv/cells';
import { readOwnCsv, readOwnSheet } from './own-csv/own-csv';
import { peopleOf, type ReadList, type Table } from './table';
import { isWrittenList, readWrittenList } from './written-list';

/**
 * The confidence threshold for Unicode. chardet is surer than this of text that really is Unicode.
 */
const SURE = 50;

/**
 * Decodes a file in the encoding that it seems to have. Excel's plain CSV is in the Windows code
 * page, and its "Unicode text" in UTF-16.
 */
function decoded(bytes: Uint8Array): string {
  const unicode = analyse(bytes.subarray(0, 2 ** 20)).find(
    ({ name, confidence }) => /^UTF-(?:8|16)/.test(name) && confidence > SURE,
  );
  return new TextDecoder(unicode?.name ?? 'windows-1252').decode(bytes);
}

export async function readListFile(file: Blob): Promise<ReadList> {
  if (file.size > MAX_LIST_MEGABYTES * 1e6) throw new RefusedList('too-big');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const head = String.fromCharCode(...bytes.subarray(0, 2));
  if (head === '\xd0\xcf') throw new RefusedList('old-excel');
  return head === 'PK' && bytes[2] === 3 ? readWorkbook(file) : readListText(decoded(bytes));
}

export async function readListText(text: string): Promise<ReadList> {
  if (text.length > MAX_LIST_MEGABYTES * 1e6) throw new RefusedList('too-big');
  const own = readOwnCsv(text);
  if (own) return own;
  if (/^\s*%PDF|[\0\ufffd]/.test(text.slice(0, 1000))) throw new RefusedList('unreadable');
  const [, container] = /^\s*BEGIN:(VCARD|VCALENDAR)/i.exec(text) ?? [];
  if (!container) return readRows(text);
  const { readCalendar, readContacts } = await import('./read-contacts');
  return container.toUpperCase() === 'VCARD' ? readContacts(text) : readCalendar(text);
}

/**
 * Reads the sheet of a workbook that has the most people in it. A sheet with headings comes first.
 */
async function readWorkbook(file: Blob): Promise<ReadList> {
  const { default: readSheets } = await import('read-excel-file/universal');
  const sheets = await readSheets(file).catch((cause: unknown) => {
    throw new RefusedList('unreadable', { cause });
  });
  const texts = sheets.map(({ data }) =>
    data
      .map((row) =>
        row.map((cell) =>
          typeof cell === 'string' || typeof cell === 'number' ? String(cell) : '',
        ),
      )
      .filter((row) => row.some(Boolean)),
  );
  const own = texts.map(readOwnSheet).find(Boolean);
  if (own) return own;
  const tables = texts.map((rows) => tableOf(withinLimit(rows)));
  const sizeOf = (table: Table): number =>
    (table.headings.length > 0 ? MAX_LIST_ROWS : 0) + peopleOf(table).length;
  return tables.reduce((best, table) => (sizeOf(table) > sizeOf(best) ? table : best), tableOf([]));
}

const SEPARATORS = ['\t', ';', ',', '|'];

function readRows(typed: string): Table {
  // Excel may name its separator on the first line.
  const text = typed.replace(/^\ufeff?(?:sep=.\s)?/i, '').replace(/\r\n?/g, '\n');
  const sheets = SEPARATORS.map(
    (delimiter) =>
      Papa.parse<string[]>(text, {
        delimiter,
        skipEmptyLines: 'greedy',
        preview: MAX_LIST_ROWS * 2,
      }).data,
  );
  // The separator that gives the most rows of one width wins. Papa's own guess is thrown by a title
  // above the rows.
  const evenRows = (rows: string[][]): number => {
    const byWidth = groupedBy(
      rows.filter(({ length }) => length > 1),
      ({ length }) => [length],
    );
    return Math.max(0, ...[...byWidth.values()].map(({ length }) => length));
  };
  const sheet = sheets.reduce((best, rows) => (evenRows(rows) > evenRows(best) ? rows : best));
  const table = tableOf(withinLimit(sheet).map((row) => row.map(withoutFormulaMark)));
  const isSheet =
    table.headings.length > 1 || (2 * evenRows(sheet) > sheet.length && !isWrittenList(text));
  return isSheet || (table.headings.length === 1 && text.includes('"'))
    ? table
    : readWrittenList(text);
}
