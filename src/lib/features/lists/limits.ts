/** The largest list that is read. An address book with photos is this large. */
export const MAX_LIST_MEGABYTES = 20;
/**
 * The most rows in a list: twice what Halo holds, so that the user can pick from a whole address
 * book.
 */
export const MAX_LIST_ROWS = 2000;

export type ListProblem = 'too-big' | 'too-many' | 'old-excel' | 'newer' | 'unreadable';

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

export function withinLimit<Row>(rows: Row[]): Row[] {
  if (rows.length > MAX_LIST_ROWS + SPARE_ROWS) throw new RefusedList('too-many');
  return rows;
}
