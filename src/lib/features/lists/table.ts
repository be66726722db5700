/** Every list but Halo's own CSV becomes a table, and its rows become people. */
import { blankDetails, CUE_KINDS, LIMITS, type CueKind } from '$lib/core/people/details';
import { withLine } from '$lib/core/people/line/line-writer';
import type { ListedPerson } from '$lib/core/people/listed-person';
import { keysOf } from '$lib/core/words/tokens';
import { clipped, tidy } from '$lib/platform/i18n/text';
import type { Column } from './columns';
import { NAME_SUFFIXES } from './vocabulary';

/** Why a line or a row isn't taken for a person. */
export type AsideReason =
  | 'heading'
  | 'total'
  | 'no-name'
  | 'not-a-person'
  | 'contact'
  | 'declined'
  | 'cancelled'
  | 'damaged';

/** Something that a reader left out. The preview shows it, and one tap makes it a person. */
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
  /** What the list calls itself. It is offered as the group's name. */
  title: string;
  /** What tells this table from the others of its file: a sheet's name, or an event and its day. */
  label?: string;
  asides?: Aside[];
}

/** A list as it was read: a table whose columns are guesses, or the people of Halo's own CSV. */
export type ReadList = Table | ListedPerson[];

const GROUP_SEPARATOR = '; ';

const EMAIL = /(?<![^\s<(])[^\s<(@]+@\S+\.\p{L}+/gu;
const PHONE = /\+?\(?\p{Nd}(?:[ ()-]{0,2}\p{Nd}){8,}/gu;

export const withoutContacts = (text: string): string =>
  tidy(
    text
      .replace(EMAIL, '')
      .replace(PHONE, '')
      .replace(/[<(]\s*[>)]/g, ''),
  );

/** Puts the first name first: "Doe, John" is John Doe. */
function inSpokenOrder(name: string): string {
  const [, last, first = ''] = /^([^,\s]+(?: [^,\s]+)?), ?([^,]+)$/.exec(name) ?? [];
  const isSuffix = NAME_SUFFIXES.split(', ').includes(keysOf(first).join(''));
  return last && !isSuffix ? `${first} ${last}` : name;
}

/** The name, and any remark after it. */
function nameIn(cell: string): [name: string, remark: string] {
  const plain = withoutContacts(
    cell.replace(
      /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\ufe0f]\u200d?/gu,
      '',
    ),
  );
  const [, name = '', remark = ''] =
    /^(.*?)(?:(?: ?[(:[]| [-–—]|[-–—] | \+(?=\d)) ?(.*?)[)\]]?)?$/.exec(plain) ?? [];
  const bare = name.replace(/^[*_~'"@]+|[*_~'",;]+$/g, '').trim();
  return /^[\p{N}\p{P}\s]*$/u.test(bare)
    ? ['', '']
    : [inSpokenOrder(bare), remark.replace(/^\p{N}*$/u, '')];
}

function personIn(row: readonly string[], columns: readonly Column[]): ListedPerson | undefined {
  const cellsOf = (column: Column): string[] =>
    row
      .filter((_, at) => columns[at] === column)
      .map(withoutContacts)
      .filter(Boolean);
  const parts = (['first', 'middle', 'last'] as const).flatMap(cellsOf).join(' ');
  const written = cellsOf('name')[0] ?? parts;
  const [name, remark] = nameIn(written);
  if (!name) return undefined;

  const overflow: string[] = [];
  function fitted(texts: string[], limit: number): string {
    const text = [...new Set(texts)].filter(Boolean).join(', ');
    if (text.length <= limit) return text;
    overflow.push(text);
    return clipped(text, limit);
  }
  const details = withLine({
    ...blankDetails(),
    name: fitted([name], LIMITS.name),
    note: fitted([remark, ...cellsOf('note')], LIMITS.note),
    whereMet: fitted(cellsOf('whereMet'), LIMITS.whereMet),
    cues: Object.fromEntries(
      CUE_KINDS.map((kind) => [kind, fitted(cellsOf(kind), LIMITS.cue)]),
    ) as Record<CueKind, string>,
  });
  const groups = cellsOf('groups')
    .flatMap((cell) => cell.split(GROUP_SEPARATOR))
    .map((group) => clipped(group, LIMITS.group));
  return { details, groups, overflow: [...overflow, ...cellsOf('privateNote')].join('\n') };
}

export function peopleOf(list: ReadList): ListedPerson[] {
  if (Array.isArray(list)) return list;
  return list.rows.flatMap((row) => personIn(row, list.columns) ?? []);
}
