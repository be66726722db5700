/** The everyday measure: a few people of one community, each added from a few photos. */
import { DEFAULT_STRICTNESS } from '../../src/lib/engines/recognition/thresholds';
import { seeded } from '../harness/seeded';
import { knownIn, measure, type Figures, type Photo } from './open-set';

export interface Circle {
  people: number;
  /** One photo stands for one sitting, whose shots all share a day, a light and a look. */
  photos: number;
}

function drawn<Item>(items: readonly Item[], count: number, random: () => number): Item[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .slice(0, count)
    .map(({ item }) => item);
}

export function measureEveryday(photos: Photo[], circle: Circle, draws: number): Figures {
  const addable = knownIn(photos)
    .map((id) => photos.filter(({ person, isTaken }) => person === id && isTaken))
    .filter(({ length }) => length >= circle.photos);
  const users = Array.from({ length: draws }, (_, draw) => {
    const random = seeded(draw);
    return drawn(addable, circle.people, random).map((own) => drawn(own, circle.photos, random));
  });
  return measure(users, photos, DEFAULT_STRICTNESS);
}
