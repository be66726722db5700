import type { PersonId } from '$lib/core/people/person';
import { faultOf } from '$lib/engines/face/faults';
import { personIn, type Sighting } from '$lib/engines/recognition/verdict';

/** The face that a name was given to, followed from read to read. */
export class NamedFace {
  /** The face in the latest read. Undefined while it is out of view. */
  sighting: Sighting | undefined;
  /**
   * Whether another face has been in view without this one. The user would then take the name to be
   * the other's. That stays so when the other face goes, since it may only have looked away.
   */
  isReplaced = false;

  constructor(
    readonly person: PersonId,
    sighting?: Sighting,
  ) {
    this.sighting = sighting;
  }

  follow(sightings: readonly Sighting[]): void {
    if (this.isReplaced) return;
    this.sighting = sightings.find((sighting) => this.#isOwn(sighting));
    this.isReplaced = !this.sighting && sightings.length > 0;
  }

  #isOwn({ track, verdict, quality, replaced }: Sighting): boolean {
    if (replaced) return false;
    const isTakenForThem = personIn(verdict) === this.person;
    // A blur or a shadow that matches nobody is no sign of another face.
    if (track === this.sighting?.track)
      return isTakenForThem || (verdict.state === 'no-match' && !!faultOf(quality));
    return (
      isTakenForThem &&
      (verdict.state !== 'maybe' || ['unsteady', 'crowd'].includes(verdict.because))
    );
  }
}
