/** The open-set measure, on faces that have been read. docs/benchmarks.md describes it. */
import type { Strictness } from '../../src/lib/engines/recognition/thresholds';
import type { RegionsFor } from './folds';
import { knownIn, type Photo } from './photo';
import { SimulatedUser } from './simulated-user';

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
  for (const user of users) {
    const { known, used, learnedWrong } = user;
    const held = new Set(known.filter(({ hold }) => hold).map(({ id }) => id));
    const people = new Set(known.map(({ id }) => id));
    counts.heldAsLookAlikes += held.size;
    counts.learnedWrong += learnedWrong;

    for (const photo of photos.filter((photo) => !used.has(photo))) {
      const match = user.match(photo);
      const name = match.strength === 'strong' && !held.has(match.id) ? match.id : null;
      if (people.has(photo.person)) {
        counts.knownProbes++;
        if (name === photo.person) rightNames++;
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

export function measureOpenSet(
  photos: Photo[],
  strictness: Strictness,
  regionsFor?: RegionsFor,
): Figures {
  const people = knownIn(photos).map((id) =>
    photos.filter(({ person, added }) => person === id && added).slice(0, PHOTOS_TO_ADD),
  );
  const users = Array.from({ length: Math.ceil(people.length / PEOPLE_PER_USER) }, (_, at) =>
    people.slice(at * PEOPLE_PER_USER, (at + 1) * PEOPLE_PER_USER),
  );
  return measure(
    users.map((own) => new SimulatedUser(own, strictness, regionsFor)),
    photos,
  );
}
