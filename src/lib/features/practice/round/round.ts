/** The steps of a round, and how each answer changes those that are left. */
import type { PersonId } from '$lib/core/people/person';
import type { Rating } from '$lib/core/people/tries';
import type { Way } from '../cards/deck';

export interface RoundStep {
  /** Somebody new is met before they are asked for. `tell-apart` asks for a cue. */
  task: 'meet' | 'answer' | 'tell-apart';
  /** The card's id. */
  id: string;
  /** The card leaves out clothes and place. */
  isLasting?: boolean;
  /** The card is there because of a miss in this round. */
  isRepeat?: boolean;
  /** Whom to tell them from, where the user has mixed the two up. */
  from?: PersonId;
}

/** How one card went. */
export interface RoundAnswer {
  id: string;
  rating: Rating;
  takenFor?: PersonId;
}

/** A round that is under way. It is kept in the browser's history, and so holds ids and no names. */
export interface RoundState {
  /** The fragment that says who is practised. It is empty for everybody. */
  fragment: string;
  way: Way;
  steps: RoundStep[];
  /** How many of the steps are done. */
  reached: number;
  /** The answers that didn't come at once. */
  toLookAt: RoundAnswer[];
  /** The card that was rated in the step before. */
  lastId?: string;
  /** Whether the round began on the Practice screen, and so has a history entry after that one. */
  hasOwnEntry?: boolean;
}

/** The round after the step at `place`, with any steps that must come next. */
export function afterStep(round: RoundState, place: number, next: RoundStep[] = []): RoundState {
  const steps = round.steps.toSpliced(place + 1, 0, ...next);
  return { ...round, steps, reached: place + 1, lastId: undefined };
}

/**
 * The round after an answer. A missed card comes once more at the end, beside that of whoever it was
 * taken for. If the two look the same, Halo first asks what tells them apart.
 */
export function afterAnswer(
  round: RoundState,
  place: number,
  answer: RoundAnswer,
  looksDiffer = true,
): RoundState {
  const { id, rating, takenFor } = answer;
  const asksForCue = takenFor && !looksDiffer;
  const next = afterStep(
    round,
    place,
    asksForCue ? [{ task: 'tell-apart', id, from: takenFor }] : [],
  );

  const isRepeated = (one: string): boolean =>
    round.steps.some((step) => step.isRepeat && step.id === one);
  const comesBack = rating === 'missed' && !round.steps[place]?.isRepeat;
  const repeats = (comesBack ? [takenFor ?? [], id].flat() : [])
    .filter((one) => !isRepeated(one))
    .map((one): RoundStep => ({ task: 'answer', id: one, isRepeat: true }));

  return {
    ...next,
    steps: [...next.steps, ...repeats],
    toLookAt: rating === 'knew' ? round.toLookAt : [...round.toLookAt, answer],
    lastId: id,
  };
}
