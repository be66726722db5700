/**
 * What the logs say about a set of cards. Each log is replayed once and its due date kept, so a
 * return to Practice only looks the dates up.
 */
import type { Try } from '$lib/core/people/tries';
import type { Day } from '$lib/platform/time/day';
import type { Records } from '$lib/platform/vault/records';
import type { PracticeCard, Way } from './cards/deck';
import { triesOf } from './log';
import { dueDay } from './schedule';

export interface PracticePlan {
  /** The cards that are due. A question is due from the day on which it is written. */
  due: PracticeCard[];
  /** The cards of people who have never been practised, and must be shown first. */
  unmet: PracticeCard[];
  later: PracticeCard[];
  /** The first day on which one of `later` is due. */
  nextDay: Day | undefined;
}

export function planFor(
  cards: readonly PracticeCard[],
  records: Records,
  today: Day,
): PracticePlan {
  const plan: PracticePlan = { due: [], unmet: [], later: [], nextDay: undefined };
  for (const card of cards) {
    const day = dueDay(triesOf(card.id, records));
    if (!day && card.from !== 'note') plan.unmet.push(card);
    else if (!day || day <= today) plan.due.push(card);
    else {
      plan.later.push(card);
      if (!plan.nextDay || day < plan.nextDay) plan.nextDay = day;
    }
  }
  return plan;
}

/** The way in which the user last practised names, so that it needs no setting of its own. */
export function lastWay(logs: readonly (readonly Try[])[]): Way {
  let latest: Try | undefined;
  for (const tries of logs) {
    const last = tries.findLast(({ from }) => from === 'cues' || from === 'photo');
    if (last && last.at > (latest?.at ?? -Infinity)) latest = last;
  }
  return latest?.from === 'photo' ? 'photo' : 'cues';
}
