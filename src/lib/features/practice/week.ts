/** On which days of this week the user practised, and which cards they missed. */
import type { Try } from '$lib/core/people/tries';
import { weekOf } from '$lib/platform/time/calendar';
import type { Day } from '$lib/platform/time/day';

interface Tried {
  tries: readonly Try[];
}

export interface Week<Card> {
  days: { day: Day; practised: boolean }[];
  missed: Card[];
}

export function weekSoFar<Card extends Tried>(
  cards: readonly Card[],
  today: Day,
  otherDays: readonly Day[] = [],
): Week<Card> {
  const week = new Set(weekOf(today));
  const practised = new Set(otherDays);
  const missed = new Set<Card>();
  for (const card of cards) {
    for (const { day, rating } of card.tries) {
      if (!week.has(day)) continue;
      practised.add(day);
      if (rating === 'missed') missed.add(card);
    }
  }
  return {
    days: [...week].map((day) => ({ day, practised: practised.has(day) })),
    missed: [...missed],
  };
}
