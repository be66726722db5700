import type { Verdict } from '$lib/engines/recognition/verdict';

type Told = Exclude<Verdict['state'], 'no-match'>;

interface Meeting {
  lastSeen: number;
  /** When their present, unbroken stay in view began. */
  inViewSince: number;
  told?: Told;
}

/** A lost frame or two doesn't break a stay in view. */
const BLINK_MS = 1200;

/** What the user has been told of each person. A meeting ends after a while out of view. */
export class Meetings {
  #meetings = new Map<string, Meeting>();

  /** Notes that somebody is in view, and returns for how long they have been. */
  see(person: string, at: number, endsAfterMs: number): number {
    const before = this.#meetings.get(person);
    const away = at - (before?.lastSeen ?? -Infinity);
    const inViewSince = before && away < BLINK_MS ? before.inViewSince : at;
    this.#meetings.set(person, {
      lastSeen: at,
      inViewSince,
      told: away < endsAfterMs ? before?.told : undefined,
    });
    return at - inViewSince;
  }

  /** A line makes a later "could be" needless, but not the other way round. */
  wasTold(person: string, state: Told): boolean {
    const told = this.#meetings.get(person)?.told;
    return told === 'confident' || told === state;
  }

  setTold(person: string, told: Told | undefined): void {
    const meeting = this.#meetings.get(person);
    if (meeting) meeting.told = told;
  }
}
