import type { Face, Fingerprint } from '../face/reading';
import { isSamePerson, matchFace, type Match } from './match';
import type { Known } from './verdict';

export type Claim = Exclude<Match, { strength: 'none' }>;

/** All that the rules of time need to know of one face on one read. It holds no fingerprint. */
export interface Evidence extends Omit<Face, 'fingerprint'> {
  claim: Claim | null;
  /** A different face has just taken this track's spot. */
  replaced: boolean;
}

/** Turns fingerprints into evidence. It remembers each track's last one, to notice a swap. */
export class Witness {
  #fingerprints = new Map<number, Fingerprint>();

  testify(faces: readonly Face[], known: readonly Known[]): Evidence[] {
    const earlier = this.#fingerprints;
    this.#fingerprints = new Map(faces.map(({ track, fingerprint }) => [track, fingerprint]));
    return faces.map((face) => {
      const { fingerprint, ...seen } = face;
      const before = earlier.get(face.track);
      const replaced = !!before && !isSamePerson(before, fingerprint);
      return { ...seen, claim: claimOf(face, known), replaced };
    });
  }

  forget(): void {
    this.#fingerprints.clear();
  }
}

function claimOf(face: Face, known: readonly Known[]): Claim | null {
  const match = matchFace(face, known);
  if (match.strength === 'none') return null;
  return known.some(({ id, sought }) => sought && id === match.id) ? match : null;
}
