import { createContext } from 'svelte';
import type { Person, PersonId } from '$lib/core/people/person';
import type { Fingerprint } from '$lib/engines/face/reading';
import type { NamedFace } from './named-face';
import { RecentFaces } from './recent-faces';

/**
 * What the user can have been told of somebody, from least to most. Each makes those before it
 * needless.
 */
const ANNOUNCEMENTS = ['could-be', 'code', 'line'] as const;
export type Announcement = (typeof ANNOUNCEMENTS)[number];

interface Meeting {
  startedAt: number;
  /**
   * When the person was last seen. `at` is by `performance.now()`, which stops while some phones
   * sleep, so the wall clock is kept too.
   */
  lastSeen: { at: number; wall: number };
  /** When their present, unbroken stay in view began. */
  inViewSince: number;
  told?: Announcement;
  /** The user has said that it wasn't them. */
  isDisputed?: boolean;
  /** The one view that Halo has learned in this meeting. */
  learnedView?: Fingerprint;
}

export interface Naming {
  person: Person;
  /** When the person was named, by the wall clock. */
  at: number;
  wasWrong: boolean;
}

/** The longest gap that doesn't break a stay in view, since a frame or two may be lost. */
const BLINK_MS = 1200;
const NAMINGS_REMEMBERED = 5;

/**
 * Whom the user has met, and what they have been told. In memory only: Halo keeps no log of
 * meetings.
 */
export class Meetings {
  readonly faces = new RecentFaces();
  /** The face that was named last, which "Say that again" is about. */
  lastNamed: NamedFace | undefined;

  readonly #meetings: Record<PersonId, Meeting | undefined> = Object.create(null) as Record<
    PersonId,
    Meeting
  >;
  #namings = $state.raw<(Omit<Naming, 'person'> & { id: PersonId })[]>([]);

  /** Notes that somebody is in view, and returns for how long they have been. */
  see(id: PersonId, at: number, endsAfterMs: number): number {
    const away = this.awayMs(id, at);
    const ongoing = away < endsAfterMs ? this.#meetings[id] : undefined;
    const inViewSince = ongoing && away < BLINK_MS ? ongoing.inViewSince : at;
    this.#meetings[id] = {
      startedAt: at,
      ...ongoing,
      inViewSince,
      lastSeen: { at, wall: Date.now() },
    };
    return at - inViewSince;
  }

  awayMs(id: PersonId, at: number): number {
    const lastSeen = this.#meetings[id]?.lastSeen;
    return lastSeen ? Math.max(at - lastSeen.at, Date.now() - lastSeen.wall) : Infinity;
  }

  /** When the latest meeting with somebody began, which tells it from the one before. */
  startOf(id: PersonId): number | undefined {
    return this.#meetings[id]?.startedAt;
  }

  toldOf(id: PersonId): Announcement | undefined {
    return this.#meetings[id]?.told;
  }

  hasHad(id: PersonId, announcement: Announcement): boolean {
    const told = this.toldOf(id);
    return !!told && ANNOUNCEMENTS.indexOf(told) >= ANNOUNCEMENTS.indexOf(announcement);
  }

  setTold(id: PersonId, told: Announcement | undefined): void {
    const meeting = this.#meetings[id];
    if (meeting) meeting.told = told;
  }

  /**
   * Notes that the user says it wasn't this person. That holds until the meeting ends and they are
   * seen afresh.
   */
  dispute(id: PersonId): void {
    const meeting = this.#meetings[id];
    if (meeting) meeting.isDisputed = true;
    this.#namings = this.#namings.map((naming) =>
      naming.id === id ? { ...naming, wasWrong: true } : naming,
    );
  }

  isDisputed(id: PersonId): boolean {
    return !!this.#meetings[id]?.isDisputed;
  }

  viewLearnedOf(id: PersonId): Fingerprint | undefined {
    return this.#meetings[id]?.learnedView;
  }

  markLearned(id: PersonId, fingerprint: Fingerprint): void {
    const meeting = this.#meetings[id];
    if (meeting) meeting.learnedView = fingerprint;
  }

  noteNaming(id: PersonId): void {
    const others = this.#namings.filter((naming) => naming.id !== id);
    this.#namings = [{ id, at: Date.now(), wasWrong: false }, ...others].slice(
      0,
      NAMINGS_REMEMBERED,
    );
  }

  /** The last few people named, newest first. Whoever has been removed since is left out. */
  namingsOf(people: readonly Person[]): Naming[] {
    return this.#namings.flatMap(({ id, ...naming }) => {
      const person = people.find((candidate) => candidate.id === id);
      return person ? { ...naming, person } : [];
    });
  }
}

/**
 * The context through which the app holds the meetings, so that leaving Whisper mode and coming
 * back repeats no line.
 */
export const [getMeetings, setMeetings] = createContext<Meetings>();
