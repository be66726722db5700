/** Every list but Halo's own CSV becomes a table, and each of its lines is accounted for. */
import type { ListedPerson } from '$lib/core/people/listed-person';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { tidy } from '$lib/platform/i18n/text';
import type { Column } from './columns';
import { personIn, personOnLine, withWords } from './rows/person-in-row';

/** Why a line or a row isn't taken for a person. With `words`, it is about the person above. */
export type AsideReason =
  | 'words'
  | 'heading'
  | 'total'
  | 'no-name'
  | 'not-a-person'
  | 'contact'
  | 'message'
  | 'repeat'
  | 'declined'
  | 'cancelled'
  | 'damaged';

/** Something that a reader took for no person. The preview shows it, and one tap makes it one. */
export interface Aside {
  text: string;
  reason: AsideReason;
  /** The place of the row that it stands above. Without one, it is shown after the last row. */
  above?: number;
}

/** Everything that a reader finds is among a table's headings, title, rows or asides. */
export interface Table {
  /** Empty where the list has none. */
  headings: string[];
  columns: Column[];
  rows: string[][];
  /** Each row as it was written, where its cells were read out of a line or a sentence. */
  texts?: string[];
  /** What the list calls itself. It is offered as the group's name. */
  title: string;
  /** What tells this table from the others of its file: a sheet's name, or an event and its day. */
  label?: string;
  asides?: Aside[];
  /** What the reader wants the user to check, in whole sentences. */
  warnings?: string[];
}

/** A list as it was read: a table whose columns are guesses, or the people of Halo's own CSV. */
export type ReadList = Table | ListedPerson[];

export type LineRole = 'person' | 'words' | 'left-out';

/** One line or row of a list, and what it is taken for. */
export interface ListLine {
  text: string;
  role: LineRole;
  /** Why the reader didn't take it for a person. */
  reason?: AsideReason;
  /** Who it is, if it is a person. Their name is empty where the line has none. */
  person: ListedPerson;
}

const filled = (cells: readonly string[]): string[] => cells.map(tidy).filter(Boolean);

function lineOfAside({ text, reason }: Aside): ListLine {
  const role = reason === 'words' ? 'words' : 'left-out';
  return { text, role, reason, person: personOnLine(text) };
}

/** A sheet's row that is there twice is one person. A bare name that is there twice is two. */
function linesOfRows({ headings, rows, columns, texts }: Table): ListLine[] {
  const seen = new Set<string>();
  return rows.map((row, place) => {
    const person = personIn(row, columns);
    const whole = filled(row).join(', ');
    if (!person.details.name)
      return lineOfAside({ text: texts?.[place] ?? whole, reason: 'no-name' });

    const used = row.filter((_, at) => columns[at] !== 'ignored' && columns[at] !== 'privateNote');
    const text = texts?.[place] ?? filled(used).join(', ');
    const isBare = filled(row).every((cell) => person.details.name.includes(cell));
    const isRepeat = headings.length > 0 && seen.has(whole) && !isBare;
    seen.add(whole);
    return isRepeat
      ? { text, role: 'left-out', reason: 'repeat', person }
      : { text, role: 'person', person };
  });
}

/** Every line of a list, in its order. */
export function linesOf(list: ReadList): ListLine[] {
  if (Array.isArray(list))
    return list.map((person) => ({ text: person.details.name, role: 'person', person }));

  const { title, headings, rows, asides = [] } = list;
  const isTitleAnAside = asides.some(({ text }) => text.includes(title));
  const top = filled([isTitleAnAside ? '' : title, filled(headings).join(', ')]);
  const byPlace = groupedBy(asides, ({ above = rows.length }) => [above]);
  const asidesAbove = (place: number): ListLine[] => (byPlace.get(place) ?? []).map(lineOfAside);
  return [
    ...top.map((text) => lineOfAside({ text, reason: 'heading' })),
    ...linesOfRows(list).flatMap((line, place) => [...asidesAbove(place), line]),
    ...asidesAbove(rows.length),
  ];
}

/** The people among some lines, by their lines' places. Each has the words that stand below them. */
export function peopleAmong(lines: readonly ListLine[]): Map<number, ListedPerson> {
  const found: { place: number; person: ListedPerson; words: string[] }[] = [];
  for (const [place, { role, person, text }] of lines.entries()) {
    if (role === 'person') found.push({ place, person, words: [] });
    if (role === 'words') found.at(-1)?.words.push(text);
  }
  return new Map(
    found.map(({ place, person, words }) => [
      place,
      words.length > 0 ? withWords(person, words) : person,
    ]),
  );
}

/** The people of a list, before the user has corrected anything. */
export const peopleOf = (list: ReadList): ListedPerson[] => [
  ...peopleAmong(linesOf(list)).values(),
];
