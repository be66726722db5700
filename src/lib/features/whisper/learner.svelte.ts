/**
 * Learns at most one view of somebody in each meeting: by itself when sure, or on the user's Yes.
 */
import { learn, unlearn } from '$lib/core/people/faces/learned';
import type { PersonId } from '$lib/core/people/person';
import type { Face } from '$lib/engines/face/reading';
import { learnableViewOf, type LearnableView } from '$lib/engines/recognition/learning';
import { personIn, type Known, type Sighting } from '$lib/engines/recognition/verdict';
import type { Meetings } from './meetings.svelte';

/**
 * How many sure reads in a row it takes to learn a view. A face that barely passes has a lucky
 * frame now and then, but not this many.
 */
const SURE_READS = 3;

export class Learner {
  /** The latest good view of the "Could be" in the caption. It is dropped when that face leaves. */
  offer = $state.raw<LearnableView & { track: number }>();
  /** Whom the user has just confirmed, for as long as that face stays. */
  confirmed = $state.raw<{ person: PersonId; track: number }>();

  #sureReads = 0;

  constructor(private readonly meetings: Meetings) {}

  /**
   * Takes one read, and learns or offers a view of its surest face, which must be first in
   * `sightings`.
   */
  see(sightings: readonly Sighting[], faces: readonly Face[], known: readonly Known[]): void {
    const [surest] = sightings;
    const person = surest && personIn(surest.verdict);
    const isStill = (held?: { person: PersonId; track: number }): boolean =>
      !!held && held.person === person && held.track === surest?.track && !surest.replaced;
    if (!isStill(this.offer) || surest?.verdict.state === 'confident') this.offer = undefined;
    if (!isStill(this.confirmed)) this.confirmed = undefined;

    const face = faces.find(({ track }) => track === surest?.track);
    const learnable =
      face && person && !this.meetings.viewLearnedOf(person) ? learnableViewOf(face, known) : null;
    const isSure = surest?.verdict.state === 'confident' && learnable?.needsYes === false;
    this.#sureReads = isSure ? this.#sureReads + 1 : 0;
    if (!surest || !learnable || learnable.person !== person) return;

    const { verdict, track } = surest;
    if (this.#sureReads >= SURE_READS) this.#learn(learnable).catch(console.error);
    else if (verdict.state === 'maybe' && verdict.because === 'weak')
      this.offer = { ...learnable, track };
  }

  loseSight(): void {
    this.offer = undefined;
    this.confirmed = undefined;
  }

  /** Learns the view on offer, when the user taps "Yes, that's Sam". */
  async confirm(): Promise<void> {
    const { offer } = this;
    if (!offer) return;
    this.offer = undefined;
    this.confirmed = { person: offer.person, track: offer.track };
    await this.#learn(offer);
  }

  /**
   * Forgets the view that was learned in this meeting. No other is learned until the next meeting.
   */
  async undo(id: PersonId): Promise<void> {
    this.loseSight();
    const learnedView = this.meetings.viewLearnedOf(id);
    if (learnedView) await unlearn(id, learnedView);
  }

  #learn({ person, fingerprint }: LearnableView): Promise<void> {
    this.meetings.markLearned(person, fingerprint);
    return learn(person, fingerprint);
  }
}
