import { CUE_KINDS } from '$lib/core/people/details';
import type { Column } from '../columns';
import type { Aside } from '../table';

/** What a found person's cells hold. The third is for a call's badges, such as "Host". */
export const PASTE_COLUMNS: Column[] = ['name', 'note', 'ignored', 'whereMet', ...CUE_KINDS];

export interface FoundPerson {
  /** The words that the cells were read from. */
  text: string;
  cells: string[];
  /** What shows that a later mention is of the same person, as their address does. */
  identity?: string;
}

/** What a reader makes of a pasted line, or of a part of one. */
export type PasteFinding = FoundPerson | Aside;

export const isPerson = (finding: PasteFinding): finding is FoundPerson => 'cells' in finding;
