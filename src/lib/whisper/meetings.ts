/** Keeps each person to one announcement a meeting. A meeting ends after a while out of view. */
export class Meetings {
  #lastSeen = new Map<string, number>();
  #announced = new Set<string>();

  /** Notes who is in view at this moment. */
  see(people: readonly string[], at: number, endsAfterMs: number): void {
    for (const person of people) {
      const away = at - (this.#lastSeen.get(person) ?? at);
      if (away >= endsAfterMs) this.#announced.delete(person);
      this.#lastSeen.set(person, at);
    }
  }

  /** True the first time that it is asked in a meeting. */
  claim(person: string): boolean {
    return !this.#announced.has(person) && !!this.#announced.add(person);
  }

  /** The announcement never reached the user. */
  release(person: string): void {
    this.#announced.delete(person);
  }
}
