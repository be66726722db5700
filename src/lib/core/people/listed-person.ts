import type { Details } from './details';
import type { Person, Relation } from './person';

/** Somebody from a list or a helper's card, who is about to be added. */
export interface ListedPerson {
  details: Details;
  groups: string[];
  /** A private note, and what was too long for its field. It is kept as a note, and never said. */
  overflow: string;
  /**
   * All that Halo's own CSV says about them. Its id is the row's number, and its relations lead to
   * other rows' numbers.
   */
  exported?: Person;
  /** The helper's card that they came from. */
  card?: { token: string; relation: { is: Relation; to: string } | null };
}
