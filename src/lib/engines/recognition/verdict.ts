import type { Box, Quality } from '$lib/engines/face/reading';
import type { Candidate } from './match';
import type { Template } from './template';

/** Why somebody never rises above Maybe. */
export type Hold = 'child' | 'look-alike' | 'user';

/** Somebody whom a face is matched against. */
export interface Known extends Candidate {
  hold: Hold | null;
  /** The template of their photos alone, if their yes lets Halo learn from meetings. */
  agreed?: Template | null;
  /**
   * Whether Halo may name them, which is false for those off the event list. They are still
   * matched, so that a face closest to theirs doesn't get somebody else's name.
   */
  sought: boolean;
}

export type Doubt = Hold | 'weak' | 'contested' | 'crowd' | 'unsteady';

export type Verdict =
  | { state: 'confident'; person: string }
  | { state: 'maybe'; person: string; because: Doubt }
  | { state: 'no-match' };

/** One face on one read. */
export interface Sighting {
  track: number;
  box: Box;
  quality: Quality;
  verdict: Verdict;
  /** The face's score against the person in the verdict. */
  score?: number;
  /** A different face has just taken this track's spot. */
  replaced: boolean;
}

export const NO_MATCH: Verdict = { state: 'no-match' };

export function verdictFor(person: string, doubt: Doubt | null): Verdict {
  return doubt ? { state: 'maybe', person, because: doubt } : { state: 'confident', person };
}

export function personIn(verdict: Verdict): string | undefined {
  return verdict.state === 'no-match' ? undefined : verdict.person;
}
