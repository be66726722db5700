/** Who and what a round may ask about, as the fragment of its address says. */
import { groupsOf } from '$lib/core/people/circles/groups';
import {
  asksFor,
  fragmentForGroup,
  fragmentForPeople,
  fragmentForSeats,
  TODAYS_LIST,
} from '$lib/core/people/circles/selection';
import type { Person } from '$lib/core/people/person';
import type { Records } from '$lib/platform/vault/records';
import type { Deck, PracticeCard } from './cards/deck';
import { questionCardsFor } from './cards/question-cards';
import { seatingPlanOf, type SeatingPlan } from './seating/plan';

export const SAMPLES = 'samples';
const SEATS = fragmentForSeats('');
const LIST_PREFIXES = [fragmentForGroup(''), fragmentForPeople([]), SEATS];

export interface Scope {
  /** Empty for everybody. Otherwise it names a list of people, the samples or a note. */
  fragment: string;
  deck: Deck;
  /** The people in it. No other name is asked for or offered. */
  people: readonly Person[];
  cards: PracticeCard[];
  cardOf: (id: string) => PracticeCard | undefined;
  /** Those of its people of whom nothing is known, or nothing that isn't true of another too. */
  withoutCard: Person[];
  /** The plan, if people are asked for by their seat. */
  seating?: SeatingPlan;
}

/** Whether a fragment names a list of people or a group's seats, even one that is now empty. */
export const namesAList = (fragment: string): boolean =>
  fragment === TODAYS_LIST || LIST_PREFIXES.some((prefix) => fragment.startsWith(prefix));

function peopleIn(fragment: string, { people }: Deck): readonly Person[] {
  if (!fragment) return people;
  return people.filter((person) =>
    fragment === SAMPLES ? person.sample : asksFor(fragment, person),
  );
}

function seatingIn(fragment: string, { people }: Deck, records: Records): SeatingPlan | undefined {
  const group = groupsOf(people).find((name) => fragment === fragmentForSeats(name));
  return group === undefined ? undefined : seatingPlanOf(records, group);
}

function questionsIn(fragment: string, { people }: Deck, records: Records): PracticeCard[] {
  if (namesAList(fragment)) return [];
  const all = questionCardsFor(people, records);
  return fragment ? all.filter(({ question }) => question.source.id === fragment) : all;
}

export function scopeOf(fragment: string, deck: Deck, records: Records): Scope {
  const seating = fragment.startsWith(SEATS) ? seatingIn(fragment, deck, records) : undefined;
  const people = seating
    ? seating.seats.flatMap((sitter) => deck.personOf(sitter?.id) ?? [])
    : peopleIn(fragment, deck);
  const cards = [
    ...people.flatMap(({ id }) => (seating ? deck.seatCardOf(id) : deck.cardOf(id)) ?? []),
    ...questionsIn(fragment, deck, records),
  ];
  const byId = new Map(cards.map((card) => [card.id, card]));
  return {
    fragment,
    deck,
    people,
    cards,
    cardOf: (id) => byId.get(id),
    withoutCard: people.filter(({ id }) => !byId.has(id)),
    seating,
  };
}
