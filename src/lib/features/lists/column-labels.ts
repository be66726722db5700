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
  privateNote: m.list_private_note,
};
