/** Works out when a card is next due, by replaying its tries through the FSRS scheduler. */
import { fsrs, type FSRSState } from 'ts-fsrs';
import type { Try } from '$lib/core/people/tries';
import { memoised } from '$lib/platform/collections/memoised';
import { addDays, daysBetween } from '$lib/platform/time/calendar';
import type { Day } from '$lib/platform/time/day';
import { DAYS_AFTER_A_MISS, FSRS_SETTINGS, GRADES } from './schedule-settings';

interface Standing {
  memory: FSRSState;
  day: Day;
  /** Days until the card is due. */
  wait: number;
}

const model = fsrs(FSRS_SETTINGS);

function after(before: Standing | undefined, { day, rating }: Try): Standing {
  // ts-fsrs throws on a negative gap, which a clock that was set back would give.
  const gap = before ? Math.max(0, daysBetween(before.day, day)) : 0;
  // Recalling a name seen earlier the same day says nothing about how long it will last.
  if (before && gap === 0 && rating !== 'missed') return { ...before, day };
  const memory = model.next_state(before?.memory ?? null, gap, GRADES[rating]);
  const wait = rating === 'missed' ? DAYS_AFTER_A_MISS : model.next_interval(memory.stability, gap);
  return { memory, day, wait };
}

/**
 * The day on which a card is next due, or undefined if it has never been tried. Records never
 * change, so each log is replayed once.
 */
export const dueDay = memoised((tries: readonly Try[]): Day | undefined => {
  const last = tries.reduce<Standing | undefined>(after, undefined);
  return last && addDays(last.day, last.wait);
});
