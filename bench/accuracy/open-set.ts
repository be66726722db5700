/** The open-set measure, on faces that have been read. docs/benchmarks.md describes it. */
import type { Face, Fingerprint } from '../../src/lib/engines/face/reading';
import { areLookAlikes, matchFace, type Candidate } from '../../src/lib/engines/recognition/match';
import { templateOf } from '../../src/lib/engines/recognition/template';
import type { Strictness } from '../../src/lib/engines/recognition/thresholds';

export type SeenFace = Pick<Face, 'fingerprint' | 'quality'>;

export interface Photo {
  /** The name of the folder that it is in. */
  person: string;
  /** As the camera's view. Null where no face was found. */
  face: SeenFace | null;
  /** As a photo to add, if it was tried as one and has a face. */
  added?: Fingerprint;
}

export interface Figures {
  rightShare: number;
  wrongNames: number;
  unknownNamed: number;
  knownProbes: number;
  unknownTrials: number;
  unknownCouldBe: number;
  heldAsLookAlikes: number;
}

const PEOPLE_PER_USER = 50;
export const PHOTOS_TO_ADD = 3;

export const isKnown = (person: string): boolean => person.startsWith('known-');

export const knownIn = (photos: Photo[]): string[] =>
  [...new Set(photos.map(({ person }) => person))].filter(isKnown);

/** One user's Halo: who is in it, who is held at "Could be", and the photos used up on adding. */
function addPeople(
  people: string[],
  photos: Photo[],
  strictness: Strictness,
): { candidates: Candidate[]; held: Set<string>; used: Set<Photo> } {
  const used = new Set<Photo>();
  const candidates = people.flatMap((id) => {
    const own = photos
      .filter(({ person, added }) => person === id && added)
      .slice(0, PHOTOS_TO_ADD);
    own.forEach((photo) => used.add(photo));
    const template = templateOf(own.flatMap(({ added }) => added ?? []));
    return template ? { id, template, strictness } : [];
  });
  const lookAlikes = candidates.filter((one) =>
    candidates.some((other) => other !== one && areLookAlikes(one.template, other.template)),
  );
  return { candidates, held: new Set(lookAlikes.map(({ id }) => id)), used };
}

export function measureOpenSet(photos: Photo[], strictness: Strictness): Figures {
  const known = knownIn(photos);
  let rightNames = 0;
  const counts = {
    wrongNames: 0,
    unknownNamed: 0,
    knownProbes: 0,
    unknownTrials: 0,
    unknownCouldBe: 0,
    heldAsLookAlikes: 0,
  };
  for (let first = 0; first < known.length; first += PEOPLE_PER_USER) {
    const people = known.slice(first, first + PEOPLE_PER_USER);
    const { candidates, held, used } = addPeople(people, photos, strictness);
    counts.heldAsLookAlikes += held.size;

    for (const { person, face } of photos.filter((photo) => !used.has(photo))) {
      const match = face ? matchFace(face, candidates) : ({ strength: 'none' } as const);
      const name = match.strength === 'strong' && !held.has(match.id) ? match.id : null;
      if (people.includes(person)) {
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
