/** How text is put in a cell so that a spreadsheet gives it back unchanged. */
import Papa from 'papaparse';

const FORMULA = /^'*[=+\-@\t\r]/;
/** The letters that can be part of a date, a time or a number, as in "May 2024", "5pm" or "1e3". */
const LETTERS_OF_VALUES = /(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|[ap]m|e/gi;

/**
 * Whether a spreadsheet would run this text as a formula, or save it again in another form: "007"
 * as 7, or "1/2" as a date. Apostrophes at the start don't count, so that they can be told from the
 * mark.
 */
function needsMark(text: string): boolean {
  const isValue = /\d/.test(text) && !/\p{L}/u.test(text.replace(LETTERS_OF_VALUES, ''));
  return isValue || FORMULA.test(text) || /^'*(?:true|false)$/i.test(text);
}

/** Puts an apostrophe before text that a spreadsheet wouldn't leave alone. */
export const marked = (text: string): string => (needsMark(text) ? `'${text}` : text);

export const withoutMark = (cell: string): string =>
  needsMark(cell) ? cell.replace(/^'/, '') : cell;

/** Takes the apostrophe off a formula only, as version 1 and other programs' files need. */
export const withoutFormulaMark = (cell: string): string =>
  FORMULA.test(cell) ? cell.replace(/^'/, '') : cell;

export const ITEM_SEPARATOR = '; ';

/** Writes several items in one cell. An item that holds the separator is put in quotes. */
export const cellOfItems = (items: readonly string[]): string =>
  Papa.unparse([items], { delimiter: ITEM_SEPARATOR });

export function itemsInCell(cell: string): string[] {
  const [items = []] = Papa.parse<string[]>(cell, { delimiter: ITEM_SEPARATOR }).data;
  return items.map((item) => item.trim()).filter(Boolean);
}
