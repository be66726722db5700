/**
 * Every choice that shapes the schedule. Due dates derive from the log, so a change moves them all.
 */
import { Rating as Grades, type FSRSParameters, type Grade } from 'ts-fsrs';
import type { Rating } from '$lib/core/people/tries';

/**
 * The settings of the FSRS scheduler. The weights are the library's own: we know of none fitted to
 * names, or to face-blind people.
 */
export const FSRS_SETTINGS = {
  // A card is due when the chance of recalling it falls to this. Higher asks for far more practice.
  request_retention: 0.9,
  // The longest wait, in days. Haircuts and coats change with the seasons, so everybody comes round
  // in each one.
  maximum_interval: 90,
  // Fuzz scatters due dates. Without it, one log always gives the same dates.
  enable_fuzz: false,
  // The schedule counts whole days. Within a day, the round itself repeats a missed card.
  enable_short_term: false,
} satisfies Partial<FSRSParameters>;

/**
 * The FSRS grade for each rating. There is no "Easy": the line between it and "Good" is hard to
 * judge, and slows every card.
 */
export const GRADES: Record<Rating, Grade> = {
  missed: Grades.Again,
  effort: Grades.Hard,
  knew: Grades.Good,
};

/**
 * The wait after a miss. However well a name was known before, the user may meet that person
 * tomorrow.
 */
export const DAYS_AFTER_A_MISS = 1;

/** The size of a round: a few minutes' worth, so that coming back after a month isn't a chore. */
export const CARDS_IN_A_ROUND = 10;
