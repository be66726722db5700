/** The largest list that is read. An address book with photos is this large. */
export const MAX_LIST_MEGABYTES = 20;
/**
 * The most rows in a list: twice what Halo holds, so that the user can pick from a whole address
 * book.
 */
export const MAX_LIST_ROWS = 2000;

/** The most columns in a list. Google Contacts writes about a hundred. */
export const MAX_LIST_COLUMNS = 500;
/** The most that a workbook or any other zip may unpack to. */
export const MAX_UNPACKED_MEGABYTES = 50;
/** The most cells in a workbook, counted in each sheet from A1 to the furthest value. */
export const MAX_WORKBOOK_CELLS = 5_000_000;

export type ListProblem =
  | 'too-big'
  | 'too-big-unpacked'
  | 'too-many'
  | 'too-wide'
  | 'old-excel'
  | 'other-zip'
  | 'newer'
  | 'unreadable';

export class RefusedList extends Error {
  constructor(
    readonly problem: ListProblem,
    options?: ErrorOptions,
  ) {
    super(`The list is refused: ${problem}`, options);
  }
}

/** The rows allowed beyond the limit, for a title and headings. */
const SPARE_ROWS = 10;

export const isTooLong = (rows: readonly unknown[]): boolean =>
  rows.length > MAX_LIST_ROWS + SPARE_ROWS;

export function withinLimit<Row>(rows: Row[]): Row[] {
  if (isTooLong(rows)) throw new RefusedList('too-many');
  return rows;
}
