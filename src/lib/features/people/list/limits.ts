/** An address book with photos is this large. */
export const MAX_LIST_MEGABYTES = 20;
/** Twice what Halo holds, so that the user can pick from a whole address book. */
export const MAX_LIST_ROWS = 2000;

export type ListProblem = 'too-big' | 'too-many' | 'old-excel' | 'unreadable';

export class RefusedList extends Error {
  constructor(
    readonly problem: ListProblem,
    options?: ErrorOptions,
  ) {
    super(`The list is refused: ${problem}`, options);
  }
}

/** A title and headings come on top of the rows. */
const SPARE_ROWS = 10;

export function withinLimit<Row>(rows: Row[]): Row[] {
  if (rows.length > MAX_LIST_ROWS + SPARE_ROWS) throw new RefusedList('too-many');
  return rows;
}
