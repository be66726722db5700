import type { Person, PersonId } from '$lib/core/people/person';

const REMEMBERED = 5;

/** The last few people named, newest first. In memory only: Halo keeps no log of meetings. */
class Recent {
  #meetings = $state.raw<{ id: PersonId; at: number }[]>([]);

  add(id: PersonId): void {
    const others = this.#meetings.filter((meeting) => meeting.id !== id);
    this.#meetings = [{ id, at: Date.now() }, ...others].slice(0, REMEMBERED);
  }

  /** Leaves out whoever has been removed since. */
  among(people: readonly Person[]): { person: Person; at: number }[] {
    return this.#meetings.flatMap(({ id, at }) => {
      const person = people.find((candidate) => candidate.id === id);
      return person ? { person, at } : [];
    });
  }
}

export const recent = new Recent();
