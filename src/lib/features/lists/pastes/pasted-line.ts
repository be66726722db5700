import { keysOf } from '$lib/core/words/tokens';
import type { AsideReason } from '../table';
import type { PasteFinding } from './finding';
import type { LineGuess } from './guess-line';

export interface PastedLine {
  /** Without its number or bullet. */
  text: string;
  /** The part of it where a name would stand. */
  name: string;
  guess: LineGuess;
  isMarked: boolean;
  isAfterGap: boolean;
}

/** A line, with what it holds if that is plain without its neighbours. */
export type ReadLine = PastedLine & { findings?: PasteFinding[] };

/** What a line is taken for. */
export type LineVerdict = 'person' | AsideReason;

/** The guesses that settle what a line is, wherever it stands. */
export const REASONS: Partial<Record<LineGuess, AsideReason>> = {
  contact: 'contact',
  furniture: 'not-a-person',
  'no-letters': 'no-name',
  heading: 'heading',
};

export const isNamelike = (line?: PastedLine): boolean =>
  line?.guess === 'name' || line?.guess === 'possible-name';

export const hasSeveralWords = ({ name }: PastedLine): boolean => keysOf(name).length > 1;

export const isFullName = (line?: PastedLine): boolean =>
  !!line && isNamelike(line) && hasSeveralWords(line);
