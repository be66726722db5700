import type { Face } from '../face/reading';
import { isSamePerson, matchFace, type Match } from './match';
import { POOLED_VIEWS, pooledFingerprint, type View } from './pool';
import type { Known } from './verdict';

export type Claim = Exclude<Match, { strength: 'none' }>;

/** All that the rules of time need to know of one face on one read. It holds no fingerprint. */
export interface Evidence extends Omit<Face, 'fingerprint'> {
  claim: Claim | null;
  /** A different face has just taken this track's spot. */
  replaced: boolean;
}

/** Turns fingerprints into evidence. It remembers each track's last few, to pool and to notice a swap. */
export class Witness {
  /** Newest first. */
  #views = new Map<number, View[]>();

  testify(faces: readonly Face[], known: readonly Known[]): Evidence[] {
    const before = this.#views;
    this.#views = new Map();
    return faces.map((face) => {
      const { fingerprint, ...seen } = face;
      const earlier = before.get(face.track) ?? [];
      this.#views.set(face.track, [face, ...earlier].slice(0, POOLED_VIEWS - 1));
      const replaced = !!earlier[0] && !isSamePerson(earlier[0].fingerprint, fingerprint);
      const pooled = { ...face, fingerprint: pooledFingerprint(face, earlier) };
      return { ...seen, claim: claimOf(pooled, known), replaced };
    });
  }

  forget(): void {
    this.#views.clear();
  }
}

function claimOf(face: Face, known: readonly Known[]): Claim | null {
  const match = matchFace(face, known);
  if (match.strength === 'none') return null;
  return known.some(({ id, sought }) => sought && id === match.id) ? match : null;
}
