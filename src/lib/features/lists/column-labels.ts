import { CUE_KINDS } from '$lib/core/people/details';
import { CUE_LABELS } from '$lib/core/people/display/labels';
import { m } from '$lib/paraglide/messages';
import type { Column } from './columns';

export const COLUMN_LABELS: Record<Column, typeof m.name> = {
  ignored: m.list_ignored,
  name: m.name,
  first: m.list_first,
  middle: m.list_middle,
  last: m.list_last,
  note: m.note,
  whereMet: m.where_met,
  ...CUE_LABELS,
  groups: m.groups,
  line: m.line,
  isChild: m.is_child,
};

/** The columns of Halo's own CSV. */
export const OWN_COLUMNS = [
  'name',
  'note',
  'whereMet',
  ...CUE_KINDS,
  'groups',
  'line',
  'isChild',
] as const;

/**
 * Matches a cell that a spreadsheet would run as a formula. Such a cell is written with one more
 * apostrophe before it.
 */
export const FORMULA = /^'*[=+\-@\t\r]/;
