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
  'privateNote',
] as const;
export type Column = (typeof COLUMNS)[number];
