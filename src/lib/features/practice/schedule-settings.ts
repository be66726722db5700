/**
 * Every choice that shapes the schedule and its rounds. Due dates derive from the log, so a change
 * to the first three moves them all.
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

/** The most new people in a round. More names than this, met at once, crowd each other out. */
export const NEW_PEOPLE_IN_A_ROUND = 7;

/**
 * How many new people are shown before the user is asked for them. With so few the first try mostly
 * succeeds, and a name that was recalled lasts longer than one that was only read.
 */
export const SHOWN_AT_A_TIME = 4;

/**
 * How often a round that has cards asks for a cue that tells two people apart. The user came to
 * practise, and "Describe them" is the quicker way through many.
 */
export const CUES_ASKED_FOR_IN_A_ROUND = 2;

/**
 * How many names are offered. Six fit under a card, and leave room for both the nearest look-alikes
 * and the person's own group. Among four, a lucky guess is too common.
 */
export const NAMES_TO_PICK_FROM = 6;

/**
 * How many of the nearest look-alikes are offered whatever their group, since people turn up out of
 * their place. It is two because the user's words seldom give every trait of the very nearest. They
 * are counted both by traits and by figure, which mostly agree.
 */
export const NEAREST_FROM_ANY_GROUP = 2;

/**
 * On how many days in a row of practice the user must know a name before it counts as known. One day
 * may be luck. The same count ends a mix-up, after which the pair no longer comes back together.
 */
export const DAYS_UNTIL_KNOWN = 2;

/**
 * One in this many cards of somebody known leaves out their clothes and place. Both change, and a
 * user who is always given the coat learns the coat. The other cards keep them, since they do help.
 */
export const TRIES_TO_A_LASTING_CARD = 2;

/**
 * How many differences are shown between two people. The user will remember one or two when they
 * meet, and where everything is marked, nothing stands out.
 */
export const DIFFERENCES_SHOWN = 3;
