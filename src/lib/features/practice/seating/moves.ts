/** The changes that the user can make to a seating plan. */
import type { SeatLayout } from '$lib/core/people/circles/seats';
import type { Person } from '$lib/core/people/person';
import { sameSeatIn } from './layout';
import { emptySeatsOf, type Arrangement, type SeatingPlan } from './plan';

/** The first empty seat from `start` on, going round to the front if need be. */
export function nextEmptySeat({ seats }: Arrangement, start = 0): number | undefined {
  return seats.map((_, step) => (start + step) % seats.length).find((seat) => !seats[seat]);
}

/** Seats somebody, who gives up any other seat. Whoever sat there is left without one. */
export function withSeated(plan: Arrangement, seat: number, person: Person): Arrangement {
  const others = plan.seats.map((sitter) => (sitter?.id === person.id ? undefined : sitter));
  return { ...plan, seats: others.map((sitter, at) => (at === seat ? person : sitter)) };
}

export function withEmptied(plan: Arrangement, seat: number): Arrangement {
  return { ...plan, seats: plan.seats.map((sitter, at) => (at === seat ? undefined : sitter)) };
}

export function withAllEmptied({ layout }: Arrangement): Arrangement {
  return { layout, seats: emptySeatsOf(layout) };
}

/** Swaps two seats. If one of them is empty, that moves the other's person there. */
export function withSwapped(plan: Arrangement, one: number, other: number): Arrangement {
  if (Math.max(one, other) >= plan.seats.length) return plan;
  return { ...plan, seats: plan.seats.with(one, plan.seats[other]).with(other, plan.seats[one]) };
}

/** Gives the empty seats, from the front, to those who have none, in the order of their names. */
export function withRestFilled({ layout, seats, unseated }: SeatingPlan): Arrangement {
  const waiting = [...unseated];
  return { layout, seats: seats.map((sitter) => sitter ?? waiting.shift()) };
}

/** Changes the shape or size. Nobody is moved to a seat that the user didn't give them. */
export function withLayout(plan: Arrangement, layout: SeatLayout): Arrangement {
  const seats = emptySeatsOf(layout);
  for (const [seat, person] of plan.seats.entries()) {
    const same = sameSeatIn(layout, plan.layout, seat);
    if (same !== undefined) seats[same] = person;
  }
  return { layout, seats };
}

/** Those whose seat this layout doesn't have. */
export function unseatedBy(plan: Arrangement, layout: SeatLayout): Person[] {
  const { seats } = withLayout(plan, layout);
  return plan.seats.flatMap((person) => (person && !seats.includes(person) ? person : []));
}
