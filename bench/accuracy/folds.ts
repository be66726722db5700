/** Keeps the people of a trial out of the reference means that judge it. */
import { atUnitLength, weightedMean } from '../../src/lib/engines/face/fingerprint';
import { REGIONS, type CrowdedRegion } from '../../src/lib/engines/recognition/crowding';
import { REFERENCE_SETS } from '../../src/lib/engines/recognition/reference-means';
import { templateOf, type Template } from '../../src/lib/engines/recognition/template';
import { peopleIn, type Photo } from './photo';

/** The regions with which to compare a face of one person with the template of another. */
export type RegionsFor = (shown: string, added: string) => readonly CrowdedRegion[];

interface ReadSet {
  checksum: string;
  photos: Photo[];
}

interface Member {
  person: string;
  template: Template;
}

/** Everybody in a set in whose photos a face was found. */
export function membersOf(photos: Photo[]): Member[] {
  return peopleIn(photos).flatMap((person) => {
    const own = photos.filter((photo) => photo.person === person);
    const template = templateOf(own.flatMap(({ face }) => face?.fingerprint ?? []));
    return template ? { person, template } : [];
  });
}

/** The mean of some people, each of whom counts once however many photos they have. */
export const regionOf = (members: readonly Member[]): CrowdedRegion =>
  atUnitLength(weightedMean(members.map(({ template }) => template)));

export const isReferenceSet = ({ checksum }: { checksum: string }): boolean =>
  REFERENCE_SETS.some((set) => set.checksum === checksum);

/**
 * Splits each set that a shipped mean was made from into two folds, by alternate people. A face is
 * judged with the mean of the other fold, less the person whom it is compared with. Every other
 * mean stays as shipped.
 */
export function inTwoFolds(sets: readonly ReadSet[]): RegionsFor {
  const membersByRegion = REFERENCE_SETS.map(({ checksum }) =>
    membersOf(sets.find((set) => set.checksum === checksum)?.photos ?? []),
  );
  const made = new Map<string, CrowdedRegion>();

  return (shown, added) =>
    REGIONS.map((shipped, index) => {
      const members = membersByRegion[index] ?? [];
      const places = [shown, added].map((id) => members.findIndex(({ person }) => person === id));
      const tested = places.find((place) => place >= 0);
      if (tested === undefined) return shipped;

      const key = [index, tested % 2, added].join();
      const isUntested = ({ person }: Member, place: number): boolean =>
        place % 2 !== tested % 2 && person !== added;
      const region = made.get(key) ?? regionOf(members.filter(isUntested));
      made.set(key, region);
      return region;
    });
}
