/** What a column of a list can hold. */
import { CUE_KINDS } from '$lib/core/people/details';

export const COLUMNS = [
  'ignored',
  'name',
  'first',
  'middle',
  'last',
  'note',
  'whereMet',
  ...CUE_KINDS,
  'groups',
] as const;
/** A kind of column. `line` and `isChild` occur only in Halo's own export. */
export type Column = (typeof COLUMNS)[number] | 'line' | 'isChild';
