/** One joining of two entries of a person: how it decides, and what it finds on the way. */
import type { PersonId } from '$lib/core/people/person';
import { hasDropped, type PersonHistory } from '$lib/platform/vault/history';

/** `mine` is the entry that stays, and `theirs` the one that is joined to it. */
export type JoinSide = 'mine' | 'theirs';
/** With `both`, mine stays in its place and theirs is kept beside it, as a note or another name. */
export type Settlement = JoinSide | 'both';

/** A value that both sides have changed, in words. A blank one was deleted. */
export interface Conflict {
  path: string;
  label: string;
  mine: string;
  theirs: string;
  /** A photo from each side, if it is the photos that differ. */
  pictures?: Record<JoinSide, string | undefined>;
  /** The ways to settle it. The first loses least, and holds unless the user picks another. */
  ways: [Settlement, ...Settlement[]];
}

/** Something that the joining changes in mine, in words. */
export interface Difference {
  label: string;
  before: string;
  after: string;
}

/** Words whose field was taken. They are kept in a note. */
export interface Leftover {
  label: string;
  text: string;
}

export interface JoinTerms {
  /** The id of the entry that stays. */
  id: PersonId;
  nameOf: (id: PersonId) => string;
  /**
   * Each side's history, if they are copies of one entry. Two entries that were made apart share no
   * past, so nothing that either holds is out of date.
   */
  histories?: Record<JoinSide, PersonHistory>;
  /** Whether theirs counts as the newer throughout, as when the user goes back to a backup. */
  takesTheirs?: boolean;
  /** The user's answers to conflicts, by path. */
  settled?: Partial<Record<string, Settlement>>;
}

export class Joining {
  readonly conflicts: Conflict[] = [];
  readonly differences: Difference[] = [];
  readonly leftovers: Leftover[] = [];
  readonly otherNames: string[] = [];
  /** The paths of their records that are to be kept beside mine. */
  readonly keptBeside = new Set<string>();

  constructor(readonly terms: JoinTerms) {}

  get isMerge(): boolean {
    return !this.terms.histories;
  }

  /**
   * Which side has changed a value, given its facts on each. Null if they are the same. A fact that
   * only one side holds is that side's news, unless the other has seen it and dropped it: then the
   * news is that it was dropped.
   */
  whoChanged(mine: readonly string[], theirs: readonly string[]): Settlement | null {
    const sides = new Set([
      ...onlyIn(mine, theirs).map((fact) => (this.#isDropped(fact, 'mine') ? 'theirs' : 'mine')),
      ...onlyIn(theirs, mine).map((fact) => (this.#isDropped(fact, 'theirs') ? 'mine' : 'theirs')),
    ] as const);
    if (sides.size === 0) return null;
    if (this.terms.takesTheirs) return 'theirs';
    return sides.size > 1 ? 'both' : ([...sides][0] ?? null);
  }

  settle(conflict: Conflict): Settlement {
    this.conflicts.push(conflict);
    const chosen = this.terms.settled?.[conflict.path];
    return conflict.ways.find((way) => way === chosen) ?? conflict.ways[0];
  }

  tell(label: string, before: string, after: string): void {
    if (before !== after) this.differences.push({ label, before, after });
  }

  #isDropped(fact: string, holder: JoinSide): boolean {
    const { histories } = this.terms;
    const other = holder === 'mine' ? 'theirs' : 'mine';
    return !!histories && hasDropped(histories[other], fact, histories[holder]);
  }
}

function onlyIn(facts: readonly string[], others: readonly string[]): string[] {
  const shared = new Set(others);
  return facts.filter((fact) => !shared.has(fact));
}
