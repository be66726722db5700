/** Reads a rota: a table with a day to each row, a duty to each column, and a name in each cell. */
import { keysOf } from '$lib/core/words/tokens';
import { guessName, namePartOf } from '../pastes/guess-line';
import type { Aside, Table } from '../table';

/** Matches a cell that begins with a date, a time or a day of the week. */
const WHEN =
  /^\s*(?:\d{1,4}[/:.-]\d|\d\d?(?:st|nd|rd|th)? \p{L}|\p{L}{3,9} \d\d?\b|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b)/iu;

const guessesIn = (rows: readonly string[][], at: number): string[] =>
  rows.flatMap((row) => (row[at]?.trim() ? guessName(namePartOf(row[at])) : []));

function holdsNames(rows: readonly string[][], at: number): boolean {
  const guesses = guessesIn(rows, at);
  // A column of places has the shape of names too, but then mostly of one word, or repeated.
  const wholeNames = new Set(rows.map((row) => row[at] ?? '').filter((cell) => /\S \S/.test(cell)));
  return (
    !guesses.includes('words') && (guesses.includes('name') || wholeNames.size === guesses.length)
  );
}

/** The rota's people, each once and with their first duty, or the table as it is if it is no rota. */
export function withRotaUnfolded(table: Table): Table {
  const { headings, columns, rows } = table;
  const duties = columns.map((_, at) => at).slice(1);
  const isRota =
    duties.length > 1 &&
    duties.every((at) => ['name', 'note'].includes(columns[at] ?? '')) &&
    rows.every(([when = '']) => WHEN.test(when)) &&
    duties.every((at) => holdsNames(rows, at));
  if (!isRota) return table;

  const people = new Map<string, string[]>();
  const asides: Aside[] = (table.asides ?? []).map((aside) => ({ ...aside, above: 0 }));
  for (const row of rows) {
    asides.push({ text: row[0] ?? '', reason: 'heading', above: people.size });
    for (const at of duties) {
      const name = row[at]?.trim() ?? '';
      const key = keysOf(name).join(' ');
      if (people.has(key)) asides.push({ text: name, reason: 'repeat', above: people.size });
      else if (name) people.set(key, [name, headings[at] ?? '']);
    }
  }
  return { ...table, headings: [], columns: ['name', 'note'], rows: [...people.values()], asides };
}
