/** What the logs say about a set of cards. Any kind of card will do: it needs only its tries. */
import type { Try } from '$lib/core/people/tries';
import { weekOf } from '$lib/platform/time/calendar';
import type { Day } from '$lib/platform/time/day';
import type { Way } from './cards';
import { dueDay } from './schedule';
import { CARDS_IN_A_ROUND } from './schedule-settings';

interface Tried {
  tries: readonly Try[];
}

export interface PracticePlan<Card> {
  dueCount: number;
  /** The first day after today on which a card is due. */
  nextDay: Day | undefined;
  /**
   * The cards for the next round: the longest overdue or, with nothing due, those that will be due
   * soonest.
   */
  round: Card[];
}

export function planFor<Card extends Tried>(
  cards: readonly Card[],
  today: Day,
): PracticePlan<Card> {
  const dayOfCard = ({ tries }: Card): Day => dueDay(tries) ?? today;
  const inOrder = cards.toSorted((a, b) => dayOfCard(a).localeCompare(dayOfCard(b)));
  const due = inOrder.filter((card) => dayOfCard(card) <= today);
  return {
    dueCount: due.length,
    nextDay: inOrder.map(dayOfCard).find((day) => day > today),
    round: (due.length > 0 ? due : inOrder).slice(0, CARDS_IN_A_ROUND),
  };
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
  const week = weekOf(today);
  const recent = ({ tries }: Card): Try[] => tries.filter(({ day }) => week.includes(day));
  const practised = new Set([...otherDays, ...cards.flatMap(recent).map(({ day }) => day)]);
  return {
    days: week.map((day) => ({ day, practised: practised.has(day) })),
    missed: cards.filter((card) => recent(card).some(({ rating }) => rating === 'missed')),
  };
}

/** The way in which the user last practised names, so that it needs no setting of its own. */
export function lastWay(cards: readonly Tried[]): Way {
  const latest = cards.flatMap(({ tries }) => tries.slice(-1)).sort((a, b) => b.at - a.at)[0];
  return latest?.from === 'photo' ? 'photo' : 'cues';
}
