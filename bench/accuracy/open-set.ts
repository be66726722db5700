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
}

const PEOPLE_PER_USER = 50;
export const PHOTOS_TO_ADD = 3;

export const isKnown = (person: string): boolean => person.startsWith('known-');

export const knownIn = (photos: Photo[]): string[] =>
  [...new Set(photos.map(({ person }) => person))].filter(isKnown);

/** Each user's people, as the photos that each of them is added from. */
export type User = Photo[][];

/** Every photo that a user didn't add is shown to their Halo as one camera frame. */
export function measure(users: User[], photos: Photo[], strictness: Strictness): Figures {
  let rightNames = 0;
  const counts = {
    wrongNames: 0,
    unknownNamed: 0,
    knownProbes: 0,
    unknownTrials: 0,
    unknownCouldBe: 0,
    heldAsLookAlikes: 0,
  };
  for (const user of users) {
    const candidates = user.flatMap((own): Candidate[] => {
      const template = templateOf(own.flatMap(({ added }) => added ?? []));
      return template && own[0] ? [{ id: own[0].person, template, strictness }] : [];
    });
    const isHeld = (one: Candidate): boolean =>
      candidates.some((other) => other !== one && areLookAlikes(one.template, other.template));
    const held = new Set(candidates.filter(isHeld).map(({ id }) => id));
    const used = new Set(user.flat());
    const people = new Set([...used].map(({ person }) => person));
    counts.heldAsLookAlikes += held.size;

    for (const { person, face } of photos.filter((photo) => !used.has(photo))) {
      const match = face ? matchFace(face, candidates) : ({ strength: 'none' } as const);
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
  return measure(users, photos, strictness);
}
