/** One user's Halo, with the app's own rules for look-alikes and for learning. */
import type { Fingerprint } from '../../src/lib/engines/face/reading';
import {
  lessonIn,
  templateWithLearned,
  withinCap,
} from '../../src/lib/engines/recognition/learning';
import { areLookAlikes, matchFace } from '../../src/lib/engines/recognition/match';
import { templateOf } from '../../src/lib/engines/recognition/template';
import type { Strictness } from '../../src/lib/engines/recognition/thresholds';
import type { Known } from '../../src/lib/engines/recognition/verdict';
import type { Photo } from './open-set';

interface Added extends Known {
  photos: Fingerprint[];
  learned: Fingerprint[];
}

export class SimulatedUser {
  readonly known: Added[] = [];
  /** The photos that were added, or shown at a meeting. */
  readonly used = new Set<Photo>();
  learnedWrong = 0;

  /** Adds people one after another, each from their photos. */
  constructor(people: Photo[][], strictness: Strictness) {
    for (const own of people) this.#add(own, strictness);
  }

  /** The user taps "Yes, that's Sam" only on a true "Could be". */
  meet(photo: Photo): void {
    this.used.add(photo);
    const lesson = photo.face && lessonIn(photo.face, this.known);
    const person = this.known.find(({ id }) => id === lesson?.person);
    if (!photo.face || !lesson || !person) return;
    const isRight = person.id === photo.person;
    if (lesson.needsYes && !(isRight && matchFace(photo.face, this.known).strength === 'weak'))
      return;
    if (!isRight) this.learnedWrong++;
    person.learned = withinCap([...person.learned, lesson.fingerprint], (view) => view);
    person.template = templateWithLearned(person.photos, person.learned) ?? person.template;
  }

  #add(own: Photo[], strictness: Strictness): void {
    for (const photo of own) this.used.add(photo);
    const photos = own.flatMap(({ added }) => added ?? []);
    const template = templateOf(photos);
    if (!template || !own[0]) return;
    const besides = (one: Added): Fingerprint[] =>
      this.known.filter((other) => other !== one).map((other) => other.template);
    const lookAlikes = this.known.filter((other) =>
      areLookAlikes(template, other.template, besides(other)),
    );
    for (const other of lookAlikes) other.hold = 'look-alike';
    const hold = lookAlikes.length > 0 ? 'look-alike' : null;
    this.known.push({
      id: own[0].person,
      template,
      agreed: template,
      strictness,
      hold,
      sought: true,
      photos,
      learned: [],
    });
  }
}
