/** Makes a person of a row's cells, and gives them the words of further lines. */
import {
  blankDetails,
  CUE_KINDS,
  LIMITS,
  type CueKind,
  type Details,
} from '$lib/core/people/details';
import { withLine } from '$lib/core/people/line/line-writer';
import type { ListedPerson } from '$lib/core/people/listed-person';
import { keysOf } from '$lib/core/words/tokens';
import { clipped } from '$lib/platform/i18n/text';
import type { Column } from '../columns';
import { keptWords } from './contact-details';
import { nameIn, withAddressApart } from './name-cell';

const GROUP_SEPARATOR = '; ';
/** The most words in a line that is said after a name. A longer one is a story, and not a role. */
const MOST_SPOKEN_WORDS = 8;

/** Joins the parts of a note. A form of address in brackets, which is never said, needs no comma. */
const noteOf = (...parts: string[]): string =>
  [...new Set(parts)]
    .filter(Boolean)
    .join(', ')
    .replace(/^(\([^()]*\)),/, '$1');

/** The person in a row. Their name is empty if the row has none. */
export function personIn(row: readonly string[], columns: readonly Column[]): ListedPerson {
  const cellsOf = (column: Column): string[] =>
    row
      .filter((_, at) => columns[at] === column)
      .map(keptWords)
      .filter(Boolean);
  const parts = (['first', 'middle', 'last'] as const).flatMap(cellsOf).join(' ');
  const [written, remark] = nameIn(cellsOf('name')[0] ?? parts);
  const [name, address] = withAddressApart(written);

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
    note: fitted([noteOf(address && `(${address})`, remark, ...cellsOf('note'))], LIMITS.note),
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

/** The person whom a line stands for, once the user says that it is one. */
export function personOnLine(text: string): ListedPerson {
  const [, name = text, note = ''] = /^([^,(]*),(.*)$/.exec(text) ?? [];
  return personIn([name, note], ['name', 'note']);
}

export function withDetails(person: ListedPerson, change: Partial<Details>): ListedPerson {
  const details = withLine({ ...person.details, ...change });
  const { exported } = person;
  return { ...person, details, ...(exported && { exported: { ...exported, ...details } }) };
}

/**
 * Gives somebody the words of the lines below theirs. A short line joins what Halo says about them.
 * Any other is kept whole as a note, and is never said.
 */
export function withWords(person: ListedPerson, lines: readonly string[]): ListedPerson {
  let { note } = person.details;
  const overflow = [person.overflow];
  for (const words of lines.map(keptWords)) {
    const longer = noteOf(note, words);
    const isShort = keysOf(words).length <= MOST_SPOKEN_WORDS && !/[!?।]|\p{Ll}{4}\.$/u.test(words);
    if (isShort && longer.length <= LIMITS.note) note = longer;
    else overflow.push(words);
  }
  return { ...withDetails(person, { note }), overflow: overflow.filter(Boolean).join('\n') };
}
