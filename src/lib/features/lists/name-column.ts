/** Finds a sheet's names by how its cells look, where no heading says which column holds them. */
import { keysOf } from '$lib/core/words/tokens';
import { guessName, namePartOf } from './pastes/guess-line';

/** How many cells show what a column holds. */
const SAMPLE_CELLS = 40;
const WEIGHTS = { name: 1, 'possible-name': 0.5, words: 0 };
/** How much more like names a later column must look, since most lists begin with their names. */
const CLEAR_LEAD = 0.25;

const guessCell = (cell: string): keyof typeof WEIGHTS => guessName(namePartOf(cell));
const isFullName = (cell: string): boolean => keysOf(namePartOf(cell)).length > 1;

function meanOf(cells: readonly string[], valueOf: (cell: string) => number | boolean): number {
  const sample = cells.slice(0, SAMPLE_CELLS);
  return sample.reduce((sum, cell) => sum + Number(valueOf(cell)), 0) / Math.max(1, sample.length);
}

/** How much a column looks like a list's people. Their manager's name counts only once. */
function likenessOf(cells: readonly string[]): number {
  const sample = cells.slice(0, SAMPLE_CELLS);
  const distinct = [...new Set(sample)];
  const variety = distinct.length / Math.max(1, sample.length);
  return variety * meanOf(distinct, (cell) => WEIGHTS[guessCell(cell)]);
}

/** The place, among some columns, of the one that holds people, and not their firms or teams. */
export function likeliestNames(columns: readonly string[][]): number {
  const likenesses = columns.map(likenessOf);
  const [first = 0] = likenesses;
  const hasNoNamesFirst = meanOf(columns[0] ?? [], (cell) => guessCell(cell) === 'words') > 0.5;
  // First names may follow surnames, and so they only win over what is plainly no name.
  const winner = columns.findIndex(
    (cells, at) =>
      (likenesses[at] ?? 0) >= first + CLEAR_LEAD &&
      (hasNoNamesFirst || meanOf(cells, isFullName) > 0.5),
  );
  return Math.max(0, winner);
}

/** Whether a cell is unlike the names below it, as "Captain" and "Contact Person" are. */
export function standsOutFrom(cell: string, names: readonly string[]): boolean {
  const guess = guessCell(cell);
  if (guess === 'name' || names.length < 2 || likenessOf(names) < WEIGHTS['possible-name'])
    return false;
  return guess === 'words' || (!isFullName(cell) && meanOf(names, isFullName) > 0.5);
}
