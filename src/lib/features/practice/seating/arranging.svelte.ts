/** What a tap on a seat or on a name does, while the user arranges a plan. */
import { seatLabel, type SeatLayout } from '$lib/core/people/circles/seats';
import type { Person } from '$lib/core/people/person';
import { m } from '$lib/paraglide/messages';
import { save } from '$lib/platform/vault/saving.svelte';
import { vault } from '$lib/platform/vault/vault.svelte';
import {
  nextEmptySeat,
  withAllEmptied,
  withEmptied,
  withLayout,
  withRestFilled,
  withSeated,
  withSwapped,
} from './moves';
import { planOf, rearrange, type Arrangement, type Gathering, type SeatingPlan } from './plan';

export class Arranging {
  readonly plan: SeatingPlan;
  /** The seat that was tapped, and waits for a second seat or a name. */
  picked = $state<number>();
  /** The last change, for a screen reader to announce. */
  news = $state<() => string>(() => '');
  /** The seat from which to look for an empty one, so that names go on where the last one went. */
  #start = $state(0);
  readonly #gathering: Gathering;

  constructor(gathering: Gathering) {
    this.#gathering = gathering;
    this.plan = $derived(planOf(vault.records, gathering));
  }

  /** The seat that the next name gets. */
  get target(): number | undefined {
    return this.picked ?? nextEmptySeat(this.plan, this.#start);
  }

  get pickedPerson(): Person | undefined {
    return this.picked === undefined ? undefined : this.plan.seats[this.picked];
  }

  pickSeat(seat: number): void {
    const { picked, pickedPerson } = this;
    this.picked = undefined;
    if (seat === picked) return;
    if (picked === undefined || !(pickedPerson ?? this.plan.seats[seat])) this.picked = seat;
    else this.#change((plan) => withSwapped(plan, picked, seat), [seat, picked]);
  }

  /** The empty seat is found within the commit, so that quick taps each get a seat of their own. */
  pickName(person: Person): void {
    const { picked } = this;
    this.picked = undefined;
    void save(() =>
      rearrange(this.#gathering, (plan) => {
        const seat = picked ?? nextEmptySeat(plan, this.#start);
        if (seat === undefined) return plan;
        const changed = withSeated(plan, seat, person);
        this.#start = seat;
        this.news = () => whoIsIn(changed, [seat]);
        return changed;
      }),
    );
  }

  emptyPicked(): void {
    const { picked } = this;
    if (picked === undefined) return;
    this.picked = undefined;
    this.#start = picked;
    this.#change((plan) => withEmptied(plan, picked), [picked]);
  }

  fillTheRest(): void {
    this.#changeWhole(withRestFilled);
  }

  emptyAll(): void {
    this.#changeWhole(withAllEmptied);
  }

  setLayout(layout: SeatLayout): void {
    this.#changeWhole((plan) => withLayout(plan, layout));
  }

  #change(change: (plan: SeatingPlan) => Arrangement, seats: readonly number[]): void {
    void save(async () => {
      const changed = await rearrange(this.#gathering, change);
      this.news = () => whoIsIn(changed, seats);
    });
  }

  #changeWhole(change: (plan: SeatingPlan) => Arrangement): void {
    this.picked = undefined;
    this.#start = 0;
    void save(async () => {
      const { seats } = await rearrange(this.#gathering, change);
      this.news = () =>
        m.seats_filled({ taken: seats.filter(Boolean).length, seats: seats.length });
    });
  }
}

function whoIsIn({ layout, seats }: Arrangement, numbers: readonly number[]): string {
  return numbers
    .map((seat) => `${seatLabel(layout, seat)}: ${seats[seat]?.name ?? m.seats_empty()}.`)
    .join(' ');
}
