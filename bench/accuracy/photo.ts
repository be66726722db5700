/** A labelled photo, once it has been read. */
import type { Face, Fingerprint } from '../../src/lib/engines/face/reading';

export interface Photo {
  /** The name of the folder that it is in. */
  person: string;
  /** As the camera's view. Null where no face was found. */
  face: Pick<Face, 'fingerprint' | 'quality'> | null;
  /** As a photo to add, if it was tried as one and has a face. */
  added?: Fingerprint;
  /** Whether the app's photo check takes it. */
  isTaken?: boolean;
}

export const isKnown = (person: string): boolean => person.startsWith('known-');

export const peopleIn = (photos: readonly { person: string }[]): string[] => [
  ...new Set(photos.map(({ person }) => person)),
];

export const knownIn = (photos: Photo[]): string[] => peopleIn(photos).filter(isKnown);
