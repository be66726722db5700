/** The faces that "Wrong person?" can be about. They are in memory only, and not for long. */
import type { PersonId } from '$lib/core/people/person';
import { faultOf } from '$lib/engines/face/faults';
import type { Face, Fingerprint } from '$lib/engines/face/reading';
import { likenessTo, withView, type MistakenFace } from '$lib/engines/recognition/mistake';
import { personIn, type Known, type Sighting } from '$lib/engines/recognition/verdict';

/** How long a face is remembered after it leaves the view: the tap comes after the greeting. */
const REMEMBERED_MS = 2 * 60_000;

/**
 * The similarity threshold for the same face. Reads of one face a moment apart score above it, and
 * a stranger who resembles that face scores below.
 */
const SAME_FACE_SCORE = 0.75;

interface RecentFace extends MistakenFace {
  track: number;
  /** When the face was last seen, by the wall clock, which goes on while the phone sleeps. */
  seenAt: number;
}

export class RecentFaces {
  /** For each person, the last face that was taken for them, as a name or as "Could be". */
  readonly #latest = new Map<PersonId, RecentFace>();
  /** For each person, the last face that was given their name. */
  readonly #named = new Map<PersonId, RecentFace>();

  see(sightings: readonly Sighting[], faces: readonly Face[], known: readonly Known[]): void {
    this.#forgetOld(Date.now());
    for (const sighting of sightings) {
      const person = known.find(({ id }) => id === personIn(sighting.verdict));
      const face = faces.find(({ track }) => track === sighting.track);
      if (person && face) this.#note(person, face, sighting);
    }
  }

  takenFor(id: PersonId, now: number): MistakenFace | undefined {
    this.#forgetOld(now);
    return this.#latest.get(id);
  }

  namedAs(id: PersonId, now: number): MistakenFace | undefined {
    this.#forgetOld(now);
    return this.#named.get(id);
  }

  #note(person: Known, { fingerprint }: Face, sighting: Sighting): void {
    const { track, verdict, score = 0 } = sighting;
    const named = this.#named.get(person.id);
    const before = [this.#latest.get(person.id), named].find(
      (recent) => recent && isSameFace(recent, sighting, fingerprint),
    );
    const face = { ...withView(before, fingerprint, score, person), track, seenAt: Date.now() };
    this.#latest.set(person.id, face);
    if (verdict.state === 'confident' || (named && before === named))
      this.#named.set(person.id, face);
  }

  #forgetOld(now: number): void {
    for (const faces of [this.#latest, this.#named])
      for (const [id, { seenAt }] of faces) if (now - seenAt > REMEMBERED_MS) faces.delete(id);
  }
}

/**
 * Whether a view shows the face that was remembered. The track decides only for a view that is too
 * poor to compare, since a track can pass from somebody to a stranger who resembles them.
 */
function isSameFace(recent: RecentFace, sighting: Sighting, view: Fingerprint): boolean {
  if (likenessTo(recent.views, view) >= SAME_FACE_SCORE) return true;
  return recent.track === sighting.track && !sighting.replaced && !!faultOf(sighting.quality);
}
