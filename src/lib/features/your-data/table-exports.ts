/** People as CSV, which "Add a list" reads again, and as a deck that Anki imports. */
import Papa from 'papaparse';
import { writeLine } from '$lib/core/people/line/line-writer';
import type { Person } from '$lib/core/people/person';
import { COLUMN_LABELS, FORMULA, OWN_COLUMNS } from '$lib/features/lists/column-labels';
import { GROUP_SEPARATOR } from '$lib/features/lists/table';
import { cardsFor } from '$lib/features/practice/cards';
import { m } from '$lib/paraglide/messages';
import { dayOf } from '$lib/platform/time/day';

/** Marks a file as UTF-8. Without the mark, Excel reads it in the Windows code page. */
const BYTE_ORDER_MARK = '\ufeff';

function rowOf(person: Person): string[] {
  const { name, note, whereMet, cues, groups, line, isChild } = person;
  const isWritten = line.text === writeLine(person, 'short');
  const cells = {
    name,
    note,
    whereMet,
    ...cues,
    groups: groups.join(GROUP_SEPARATOR),
    line: isWritten ? '' : line.text,
    isChild: isChild ? m.yes() : '',
  };
  return OWN_COLUMNS.map((column) => cells[column]);
}

export function csvExport(people: readonly Person[]): File {
  const fields = OWN_COLUMNS.map((column) => COLUMN_LABELS[column]());
  const text = Papa.unparse({ fields, data: people.map(rowOf) }, { escapeFormulae: FORMULA });
  return new File([BYTE_ORDER_MARK, text], `halo-people-${dayOf()}.csv`, { type: 'text/csv' });
}

/**
 * Writes a deck for Anki. Each card has what Practice would show, the name, and the groups as tags.
 */
export function ankiExport(people: readonly Person[]): File {
  const rows = cardsFor(people, 'cues')
    .filter(({ clues }) => clues.length > 0)
    .map(({ clues, person }) => [
      clues.map(({ label, text }) => `${label}: ${text}`).join(' · '),
      person.name,
      person.groups.map((group) => group.replaceAll(' ', '_')).join(' '),
    ]);
  const header = ['#separator:tab', '#html:false', '#deck:Halo', '#tags column:3'];
  const text = [
    ...header,
    Papa.unparse(rows, { delimiter: '\t', newline: '\n', quotes: true }),
  ].join('\n');
  return new File([text], `halo-deck-${dayOf()}.txt`, { type: 'text/plain' });
}
