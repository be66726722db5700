/** The open-set measure, on faces that have been read. docs/benchmarks.md describes it. */
import type { Face, Fingerprint } from '../../src/lib/engines/face/reading';
import { matchFace } from '../../src/lib/engines/recognition/match';
import type { Strictness } from '../../src/lib/engines/recognition/thresholds';
import { SimulatedUser } from './simulated-user';

export type SeenFace = Pick<Face, 'fingerprint' | 'quality'>;

export interface Photo {
  /** The name of the folder that it is in. */
  person: string;
  /** As the camera's view. Null where no face was found. */
  face: SeenFace | null;
  /** As a photo to add, if it was tried as one and has a face. */
  added?: Fingerprint;
  /** Whether the app's photo check takes it. */
  isTaken?: boolean;
}

export interface Figures {
  rightShare: number;
  wrongNames: number;
  unknownNamed: number;
  knownProbes: number;
  unknownTrials: number;
  unknownCouldBe: number;
  heldAsLookAlikes: number;
  /** Fingerprints learned from somebody else. */
  learnedWrong: number;
}

const PEOPLE_PER_USER = 50;
export const PHOTOS_TO_ADD = 3;

export const isKnown = (person: string): boolean => person.startsWith('known-');

export const knownIn = (photos: Photo[]): string[] =>
  [...new Set(photos.map(({ person }) => person))].filter(isKnown);

/** Every photo that a user's Halo hasn't had is shown to it as one camera frame. */
export function measure(users: SimulatedUser[], photos: Photo[]): Figures {
  let rightNames = 0;
  const counts = {
    wrongNames: 0,
    unknownNamed: 0,
    knownProbes: 0,
    unknownTrials: 0,
    unknownCouldBe: 0,
    heldAsLookAlikes: 0,
    learnedWrong: 0,
  };
  for (const { known, used, learnedWrong } of users) {
    const held = new Set(known.filter(({ hold }) => hold).map(({ id }) => id));
    const people = new Set(known.map(({ id }) => id));
    counts.heldAsLookAlikes += held.size;
    counts.learnedWrong += learnedWrong;

    for (const { person, face } of photos.filter((photo) => !used.has(photo))) {
      const match = face ? matchFace(face, known) : ({ strength: 'none' } as const);
      const name = match.strength === 'strong' && !held.has(match.id) ? match.id : null;
      if (people.has(person)) {
        counts.knownProbes++;
        if (name === person) rightNames++;
        else if (name) counts.wrongNames++;
      } else {
        counts.unknownTrials++;
        if (name) counts.unknownNamed++;
        else if (match.strength !== 'none') counts.unknownCouldBe++;
      }
    }
  }
  return { rightShare: rightNames / Math.max(1, counts.knownProbes), ...counts };
}

export function measureOpenSet(photos: Photo[], strictness: Strictness): Figures {
  const people = knownIn(photos).map((id) =>
    photos.filter(({ person, added }) => person === id && added).slice(0, PHOTOS_TO_ADD),
  );
  const users = Array.from({ length: Math.ceil(people.length / PEOPLE_PER_USER) }, (_, at) =>
    people.slice(at * PEOPLE_PER_USER, (at + 1) * PEOPLE_PER_USER),
  );
  return measure(
    users.map((own) => new SimulatedUser(own, strictness)),
    photos,
  );
}
