/**
 * Reads whatever the user pastes or picks, and gives the lists in it, the likeliest first. The format
 * is told from the contents, since files get renamed.
 */
import { readCalendar } from './formats/calendar';
import { readContacts } from './formats/contacts';
import { withWholeLetters } from './formats/content-lines';
import { decode } from './formats/decode';
import { readSheets, readSheetText } from './formats/sheets';
import { unzip } from './formats/unzip';
import { isWorkbookPart, readWorkbook, WORKBOOK_INDEX } from './formats/workbook';
import { MAX_LIST_MEGABYTES, RefusedList, withinLimit } from './limits';
import { readOwnCsv } from './own-csv/own-csv';
import type { ReadList } from './table';
import { readWrittenList } from './written-list';

const ZIP_SIGNATURE = 'PK\x03\x04';
const OLD_OFFICE_SIGNATURE = '\xd0\xcf\x11';
/** Matches the files of a zip that may be lists, but not the shadow that macOS adds for each. */
const ZIPPED_LIST = /^(?!__MACOSX\/).*\.(?:ics|vcf|csv|tsv)$/i;
/** Matches the line that opens contacts or a calendar. */
const CONTAINER = /^[ \t\ufeff]{0,40}BEGIN:(VCARD|VCALENDAR)/im;
/** Matches the fence that a chat puts around a table. */
const CODE_FENCE = /^```\w*$/gm;

export async function listsInFile(file: Blob): Promise<ReadList[]> {
  if (file.size > MAX_LIST_MEGABYTES * 1e6) throw new RefusedList('too-big');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const head = String.fromCharCode(...bytes.subarray(0, 4));
  if (head.startsWith(OLD_OFFICE_SIGNATURE)) throw new RefusedList('old-excel');
  return head === ZIP_SIGNATURE ? readZip(bytes) : listsInText(textOf(bytes));
}

function textOf(bytes: Uint8Array): string {
  const isFolded = CONTAINER.test(new TextDecoder().decode(bytes.subarray(0, 1000)));
  return decode(isFolded ? withWholeLetters(bytes) : bytes);
}

/** Reads a workbook, or the lists in any other zip, such as Google's export of a calendar. */
async function readZip(zip: Uint8Array): Promise<ReadList[]> {
  const files = unzip(zip, (path) => isWorkbookPart(path) || ZIPPED_LIST.test(path));
  if (files.has(WORKBOOK_INDEX)) return readSheets(await readWorkbook(files));
  const listFiles = [...files].filter(([path]) => ZIPPED_LIST.test(path));
  if (listFiles.length === 0) throw new RefusedList('other-zip');
  return withinLimit(listFiles).flatMap(([path, bytes]) =>
    listsInText(textOf(bytes)).map((list) =>
      Array.isArray(list) ? list : { ...list, label: list.label ?? path },
    ),
  );
}

export function listsInText(written: string): ReadList[] {
  if (written.length > MAX_LIST_MEGABYTES * 1e6) throw new RefusedList('too-big');
  const own = readOwnCsv(written);
  if (own) return [own];

  const head = written.slice(0, 1000);
  if (/^\s*%PDF|\0/.test(head)) throw new RefusedList('unreadable');
  const container = CONTAINER.exec(head)?.[1]?.toUpperCase();
  if (container === 'VCARD') return [readContacts(written)];
  if (container === 'VCALENDAR') return readCalendar(written, Date.now());

  const text = written.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const unfenced = text.replace(CODE_FENCE, '');
  return readFenced(text) ?? readSheetText(unfenced) ?? [readWrittenList(unfenced)];
}

/** The tables that a chat has put between fences, if any. The talk around them is set aside. */
function readFenced(text: string): ReadList[] | undefined {
  const parts = text.split(CODE_FENCE);
  if (parts.length === 1) return undefined;
  const fenced = parts.filter((_, at) => at % 2 === 1).join('\n');
  const talk = withinLimit(
    parts.filter((_, at) => at % 2 === 0).flatMap((part) => part.match(/\S.*/g) ?? []),
  );
  const around = talk.map((line) => ({ text: line, reason: 'not-a-person' }) as const);
  return readSheetText(fenced)?.map((table) => ({
    ...table,
    asides: [...(table.asides ?? []), ...around],
  }));
}
