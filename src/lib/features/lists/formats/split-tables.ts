/** Finds the tables of a sheet, where they stand one below another or side by side. */
import { isSurelyHeadingRow } from '../guess-columns';
import { MAX_LIST_COLUMNS, RefusedList } from '../limits';

type Rows = readonly string[][];

const filledCount = (row: readonly string[] = []): number =>
  row.filter((cell) => cell.trim()).length;

/**
 * Cuts a sheet above each later row of headings that follows a gap or a title. Headings that are
 * only repeated, as on each printed page, start no new table.
 */
function stackedTables(rows: Rows): Rows[] {
  const starts: number[] = [];
  let latest: { headings: string; title: string | undefined } | undefined;

  for (const [at, row] of rows.entries()) {
    const isSetApart = at === 0 || filledCount(rows[at - 1]) < Math.min(2, filledCount(row));
    if ((latest && !isSetApart) || !isSurelyHeadingRow(row)) continue;
    const above = filledCount(rows[at - 1]) === 0 ? at - 2 : at - 1;
    const hasTitle = filledCount(rows[above]) === 1 && filledCount(rows[above - 1]) === 0;
    const title = hasTitle ? rows[above]?.join() : undefined;
    const headings = row.join();
    if (headings === latest?.headings && (!title || title === latest.title)) continue;
    starts.push(hasTitle ? above : at);
    latest = { headings, title };
  }
  // Whatever stands above the first headings stays with their table.
  const cuts = [0, ...starts.slice(1)];
  return cuts.map((start, at) => rows.slice(start, cuts[at + 1]));
}

/** Cuts a table at each empty column that has headings for names on both sides. */
function adjacentTables(rows: Rows): Rows[] {
  const headings = rows.find((row) => filledCount(row) > 1 && isSurelyHeadingRow(row)) ?? [];
  const cuts = [0];
  for (const at of headings.keys()) {
    const isGap = rows.every((row) => !row[at]?.trim());
    const sides = [headings.slice(cuts.at(-1), at), headings.slice(at)];
    if (isGap && sides.every(isSurelyHeadingRow)) cuts.push(at + 1);
  }
  return cuts.map((start, at) => rows.map((row) => row.slice(start, cuts[at + 1])));
}

export function splitTables(rows: Rows): Rows[] {
  if (rows.some(({ length }) => length > MAX_LIST_COLUMNS)) throw new RefusedList('too-wide');
  return stackedTables(rows).flatMap(adjacentTables);
}
