export interface Timed<Event> {
  /** When it happened, in milliseconds. */
  at: number;
  event: Event;
}

/**
 * Puts the events of quick and slow detectors in the order in which they happened. Each is held
 * back by a fixed lag, so that a slower detector's earlier event can still get in before it.
 */
export class Timeline<Event> {
  #held: Timed<Event>[] = [];
  #releasedUpTo = -Infinity;

  constructor(private readonly lagMs: number) {}

  /**
   * Adds an event that happened `delayMs` before it was noticed. Returns false, and leaves it out,
   * if a later event has already been released.
   */
  add(event: Event, noticedAt: number, delayMs: number): boolean {
    const at = noticedAt - delayMs;
    if (at < this.#releasedUpTo) return false;
    this.#held.splice(this.#held.findLastIndex((held) => held.at <= at) + 1, 0, { at, event });
    return true;
  }

  /** The events that have been held for long enough, oldest first. Each is given once. */
  release(now: number): Timed<Event>[] {
    const due = this.#held.findLastIndex(({ at }) => at <= now - this.lagMs) + 1;
    const released = this.#held.splice(0, due);
    this.#releasedUpTo = released.at(-1)?.at ?? this.#releasedUpTo;
    return released;
  }
}
