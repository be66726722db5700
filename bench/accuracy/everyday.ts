/** The everyday measure: a few people of one community, each added from a few photos. */
import { DEFAULT_STRICTNESS } from '../../src/lib/engines/recognition/thresholds';
import { seeded } from '../harness/seeded';
import type { RegionsFor } from './folds';
import { measure, PHOTOS_TO_ADD, type Figures } from './open-set';
import { knownIn, type Photo } from './photo';
import { SimulatedUser } from './simulated-user';

export interface Circle {
  people: number;
  /** One photo stands for one sitting, whose shots all share a day, a light and a look. */
  photos: number;
  /** How many further photos of each Halo may learn from, among as many of people never added. */
  meetings: number;
}

function drawn<Item>(items: readonly Item[], count: number, random: () => number): Item[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .slice(0, count)
    .map(({ item }) => item);
}

function meetEverybody(user: SimulatedUser, photos: Photo[], random: () => number): void {
  const unseen = photos.filter((photo) => !user.used.has(photo));
  const own = user.known.flatMap(({ id }) =>
    drawn(
      unseen.filter(({ person }) => person === id),
      1,
      random,
    ),
  );
  const others = unseen.filter(({ person }) => !user.known.some(({ id }) => id === person));
  const shown = [...own, ...drawn(others, own.length, random)];
  for (const photo of drawn(shown, shown.length, random)) user.meet(photo);
}

/** Some people of a set, each with the photos that they are added from. */
function drawPeople(
  photos: Photo[],
  count: number,
  photosEach: number,
  random: () => number,
): Photo[][] {
  const addable = knownIn(photos)
    .map((id) => photos.filter(({ person, isTaken }) => person === id && isTaken))
    .filter(({ length }) => length >= photosEach);
  return drawn(addable, count, random).map((own) => drawn(own, photosEach, random));
}

/** With a `minority`, a sixth of the people are of that set, and only its photos are judged. */
export function measureEveryday(
  photos: Photo[],
  circle: Circle,
  draws: number,
  minority?: Photo[],
  regionsFor?: RegionsFor,
): Figures {
  const few = minority ? Math.ceil(circle.people / 6) : 0;
  const users = Array.from({ length: draws }, (_, draw) => {
    const random = seeded(draw);
    const people = [
      ...drawPeople(photos, circle.people - few, circle.photos, random),
      ...drawPeople(minority ?? [], few, circle.photos, random),
    ];
    const user = new SimulatedUser(people, DEFAULT_STRICTNESS, regionsFor);
    for (let meeting = 0; meeting < circle.meetings; meeting++)
      meetEverybody(user, [...photos, ...(minority ?? [])], random);
    return user;
  });
  return measure(users, minority ?? photos);
}

/** The other people of a user who has only just begun. So few say little about crowding. */
const FIRST_FEW = 3;

/** Adds one person beside a few of `others`, and shows Halo every photo of a stranger. */
export function measurePair(
  others: Photo[],
  added: Photo[],
  stranger: Photo[],
  draws: number,
  regionsFor?: RegionsFor,
): Figures {
  const users = Array.from({ length: draws }, (_, draw) => {
    const people = drawPeople(others, FIRST_FEW, PHOTOS_TO_ADD, seeded(draw));
    people.push(added.slice(0, PHOTOS_TO_ADD));
    return new SimulatedUser(people, DEFAULT_STRICTNESS, regionsFor);
  });
  return measure(users, stranger);
}
