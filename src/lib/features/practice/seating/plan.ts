/** A seating plan: reading one from its people's seats, and storing a change to it. */
import { putGroupSeat, seatInGroup, type SeatLayout } from '$lib/core/people/circles/seats';
import { changePlan, planAt } from '$lib/core/people/day-plan';
import { everybodyIn } from '$lib/core/people/people';
import type { Person, PersonId } from '$lib/core/people/person';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import type { Edit, Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { firstLayoutFor, isSameLayout, sameSeatIn, seatCountOf } from './layout';

export interface SeatingPlan {
  layout: SeatLayout;
  /** Who is in each seat, along each row from the front. An empty seat is undefined. */
  seats: readonly (Person | undefined)[];
  /** Those who belong in the plan and have no seat, by name. */
  unseated: readonly Person[];
}

/** What is stored for one person. With no seat, it only remembers the layout. */
interface StoredSeat {
  seat: number | null;
  layout: SeatLayout;
}

/** The people who share a plan, and where their seats are stored. */
export interface Gathering {
  includes: (person: Person) => boolean;
  seatOf: (records: Records, id: PersonId) => StoredSeat | undefined;
  putSeat: (edit: Edit, id: PersonId, seat: StoredSeat) => void;
}

/** A group, whose plan lasts. */
export const groupGathering = (group: string): Gathering => ({
  includes: ({ groups }) => groups.includes(group),
  seatOf: (records, id) => seatInGroup(records, id, group),
  putSeat: (edit, id, seat) => putGroupSeat(edit, id, { group, ...seat }),
});

/** Today's list, whose plan clears at 05:00. `clock` gives the time at which to read it. */
export const todaysGathering = (clock: () => number): Gathering => ({
  includes: ({ onTodaysList }) => onTodaysList,
  seatOf(records, id) {
    const plan = planAt(records, id, clock());
    return plan?.layout ? { seat: plan.seat, layout: plan.layout } : undefined;
  },
  putSeat: changePlan,
});

/** A group's plan. One that was never filled in has only empty seats. */
export function seatingPlanOf(records: Records, group: string): SeatingPlan {
  return planOf(records, groupGathering(group));
}

/**
 * Reads a plan. Seats that were given on two devices can disagree after a restore: the layout is
 * then the one that most people have, and of two people with one seat, the second has none. They
 * are taken in the order of their ids, so that both devices show the same plan.
 */
export function planOf(records: Records, gathering: Gathering): SeatingPlan {
  const people = everybodyIn(records).filter(gathering.includes);
  const claims = people
    .flatMap((person) => {
      const stored = gathering.seatOf(records, person.id);
      return stored ? { person, ...stored } : [];
    })
    .sort((a, b) => (a.person.id < b.person.id ? -1 : 1));
  const claimsByLayout = [...groupedBy(claims, ({ layout }) => [JSON.stringify(layout)]).values()];
  const ordered = claimsByLayout.sort((a, b) => b.length - a.length).flat();

  const layout = ordered[0]?.layout ?? firstLayoutFor(people.length);
  const seats = emptySeatsOf(layout);
  for (const claim of ordered) {
    const seat = claim.seat === null ? undefined : sameSeatIn(layout, claim.layout, claim.seat);
    if (seat !== undefined) seats[seat] ??= claim.person;
  }
  return { layout, seats, unseated: people.filter((person) => !seats.includes(person)) };
}

export function emptySeatsOf(layout: SeatLayout): (Person | undefined)[] {
  return Array.from({ length: seatCountOf(layout) }, () => undefined);
}

/** A layout, and who sits where in it. */
export type Arrangement = Pick<SeatingPlan, 'layout' | 'seats'>;

/** Stores a change to the newest plan. It writes only the seats that differ. */
export function rearrangeIn(
  edit: Edit,
  gathering: Gathering,
  change: (plan: SeatingPlan) => Arrangement,
): Arrangement {
  const { layout, seats } = change(planOf(edit, gathering));
  const people = everybodyIn(edit).filter(gathering.includes);
  const isEmpty = !seats.some(Boolean);
  for (const [index, { id }] of people.entries()) {
    const found = seats.findIndex((person) => person?.id === id);
    const seat = found < 0 ? null : found;
    const stored = gathering.seatOf(edit, id);
    // With nobody seated, the first person remembers the layout.
    const needsRecord = !!stored || seat !== null || (isEmpty && index === 0);
    const isStored = stored?.seat === seat && isSameLayout(stored.layout, layout);
    if (needsRecord && !isStored) gathering.putSeat(edit, id, { seat, layout });
  }
  return { layout, seats };
}

export function rearrange(
  gathering: Gathering,
  change: (plan: SeatingPlan) => Arrangement,
): Promise<Arrangement> {
  return vault.commit((edit) => rearrangeIn(edit, gathering, change));
}
