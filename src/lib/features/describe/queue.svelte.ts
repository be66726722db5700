import { asksFor } from '$lib/core/people/circles/selection';
import { cuesOf } from '$lib/core/people/details';
import { traitsOf } from '$lib/core/people/looks/traits-of';
import { everybody } from '$lib/core/people/people';
import type { Person, PersonId } from '$lib/core/people/person';
import { listTraits } from '$lib/core/traits/traits';
import { save } from '$lib/platform/vault/saving.svelte';
import { bookmarkFor, setBookmark } from './bookmarks';

export function isDescribed(person: Person): boolean {
  return cuesOf(person).length > 0 || listTraits(traitsOf(person)).length > 0;
}

/** Those whom a fragment picks, or with none, everybody. Sample people can't be changed. */
function pickedBy(fragment: string): Person[] {
  return everybody().filter((person) => !person.sample && (!fragment || asksFor(fragment, person)));
}

/** The people to describe, those with no description first, and whose turn it is. */
export class Queue {
  isFinished = $state(false);
  readonly #fragment: string;
  #order: PersonId[];
  #at: PersonId | undefined;

  constructor(fragment: string) {
    const bookmark = bookmarkFor(fragment);
    this.#fragment = fragment;
    this.#order = $state.raw(bookmark?.order ?? this.#freshOrder());
    this.#at = $state(bookmark?.at);
  }

  /** Anybody who has joined the group since the order was set comes last. */
  readonly people = $derived.by(() => {
    const placeOf = ({ id }: Person): number => {
      const place = this.#order.indexOf(id);
      return place < 0 ? this.#order.length : place;
    };
    return pickedBy(this.#fragment).sort((a, b) => placeOf(a) - placeOf(b));
  });

  /** The position of the person on screen. If they have been removed, the next takes their turn. */
  readonly position = $derived.by(() => {
    const behind = this.#order.slice(0, this.#at ? this.#order.indexOf(this.#at) : 0);
    const count = this.people.filter(({ id }) => behind.includes(id)).length;
    return Math.min(count, this.people.length - 1);
  });

  get current(): Person | undefined {
    return this.isFinished ? undefined : this.people[this.position];
  }

  get isAtLast(): boolean {
    return this.position === this.people.length - 1;
  }

  /** Goes to the person at this position, or past the last one to the end. */
  goTo(position: number): void {
    const order = this.people.map(({ id }) => id);
    const at = order[position];
    this.isFinished = !at;
    if (at) {
      this.#order = order;
      this.#at = at;
    }
    void save(() => setBookmark(this.#fragment, at ? { order, at } : undefined));
  }

  /** Begins again, with those who still have no description. */
  restart(): void {
    this.#order = this.#freshOrder();
    this.goTo(0);
  }

  #freshOrder(): PersonId[] {
    return pickedBy(this.#fragment)
      .sort((a, b) => Number(isDescribed(a)) - Number(isDescribed(b)))
      .map(({ id }) => id);
  }
}
