import { CUE_KINDS } from '$lib/core/people/details';
import { m } from '$lib/paraglide/messages';
import type { Column } from './table';

export const COLUMN_LABELS: Record<Column, typeof m.name> = {
  ignored: m.list_ignored,
  name: m.name,
  first: m.list_first,
  middle: m.list_middle,
  last: m.list_last,
  note: m.note,
  whereMet: m.where_met,
  clothes: m.cue_clothes,
  hair: m.cue_hair,
  glasses: m.cue_glasses,
  voice: m.cue_voice,
  build: m.cue_build,
  beard: m.cue_beard,
  walk: m.cue_walk,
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

/** A spreadsheet would run such a cell, so it is written with one more apostrophe before it. */
export const FORMULA = /^'*[=+\-@\t\r]/;
