import type { ListedPerson } from '$lib/core/people/listed-person';
import type { Table } from '../table';

/** A table as it was found in a file. */
export interface FoundTable extends Table {
  /** Whole sentences for the preview, about faults that the reader worked round. */
  warnings?: string[];
}

/** One of the lists in a file: a table, or the people of Halo's own CSV. */
export type FoundList = FoundTable | ListedPerson[];
