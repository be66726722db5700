/** Measures the room around the thresholds for look-alikes, for two photos and for pooling. */
import { similarity } from '../../src/lib/engines/face/fingerprint';
import type { Fingerprint } from '../../src/lib/engines/face/reading';
import { isSamePerson } from '../../src/lib/engines/recognition/match';
import { scoreOf, templateOf, type Template } from '../../src/lib/engines/recognition/template';
import { PHOTOS_TO_ADD } from './open-set';
import { knownIn, type Photo } from './photo';

export interface Margins {
  /** The highest score between two known people, each added from their first photos. */
  closestPeople: number;
  /** The lowest between a known person and themself, added again from their next photos. */
  addedTwice: number;
  /** The shares of pairs of photos that the check for "somebody else" gets wrong. */
  ownPairsRefused: number;
  otherPairsAccepted: number;
  /** The highest score between photos of two known people. */
  closestPhotos: number;
}

const pairsOf = <Item>(items: readonly Item[]): [Item, Item][] =>
  items.flatMap((a, index) => items.slice(index + 1).map((b): [Item, Item] => [a, b]));

const highest = (scores: number[]): number => scores.reduce((a, b) => Math.max(a, b), -1);

const shareAccepted = (pairs: [Fingerprint, Fingerprint][]): number =>
  pairs.filter((pair) => isSamePerson(...pair)).length / pairs.length;

/** Null where they have too few photos for that turn. */
function addedFrom(own: Fingerprint[], turn: number): Template | null {
  const photos = own.slice(turn * PHOTOS_TO_ADD, (turn + 1) * PHOTOS_TO_ADD);
  return photos.length === PHOTOS_TO_ADD ? templateOf(photos) : null;
}

export function measureMargins(photos: Photo[]): Margins {
  const people = knownIn(photos).map((id) =>
    photos.flatMap(({ person, face }) => (person === id && face?.fingerprint) || []),
  );
  const templates = people.flatMap((own) => addedFrom(own, 0) ?? []);
  const twice = people.flatMap((own) => {
    const [first, again] = [addedFrom(own, 0), addedFrom(own, 1)];
    return first && again ? scoreOf(first, again) : [];
  });
  const otherPairs = pairsOf(people).flatMap(([ones, others]) =>
    ones.flatMap((a) => others.map((b): [Fingerprint, Fingerprint] => [a, b])),
  );

  return {
    closestPeople: highest(pairsOf(templates).map((pair) => scoreOf(...pair))),
    addedTwice: Math.min(...twice),
    ownPairsRefused: 1 - shareAccepted(people.flatMap(pairsOf)),
    otherPairsAccepted: shareAccepted(otherPairs),
    closestPhotos: highest(otherPairs.map((pair) => similarity(...pair))),
  };
}
