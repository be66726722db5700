/** One user's Halo, with the app's own rules for look-alikes and for learning. */
import type { Fingerprint } from '../../src/lib/engines/face/reading';
import { REGIONS, type CrowdedRegion } from '../../src/lib/engines/recognition/crowding';
import {
  learnableViewOf,
  templateWithLearned,
  withoutMostRedundant,
} from '../../src/lib/engines/recognition/learning';
import {
  areLookAlikes,
  matchFace,
  type MatchResult,
} from '../../src/lib/engines/recognition/match';
import { scoreOf, templateOf } from '../../src/lib/engines/recognition/template';
import type { Strictness } from '../../src/lib/engines/recognition/thresholds';
import type { Known } from '../../src/lib/engines/recognition/verdict';
import type { RegionsFor } from './folds';
import type { Photo } from './photo';

interface Added extends Known {
  photos: Fingerprint[];
  learned: Fingerprint[];
}

export class SimulatedUser {
  readonly known: Added[] = [];
  /** The photos that were added, or shown at a meeting. */
  readonly used = new Set<Photo>();
  learnedWrong = 0;
  readonly #regionsFor: RegionsFor;

  /** Adds people one after another, each from their photos. */
  constructor(people: Photo[][], strictness: Strictness, regionsFor: RegionsFor = () => REGIONS) {
    this.#regionsFor = regionsFor;
    for (const own of people) this.#add(own, strictness);
  }

  /** Judges a photo as one camera frame. */
  match(photo: Photo): MatchResult {
    if (!photo.face) return { strength: 'none' };
    return matchFace(photo.face, this.known, 0, this.#regionsToJudge(photo));
  }

  /** The user taps "Yes, that's Sam" only on a true "Could be". */
  meet(photo: Photo): void {
    this.used.add(photo);
    const learnable =
      photo.face && learnableViewOf(photo.face, this.known, this.#regionsToJudge(photo));
    const person = this.known.find(({ id }) => id === learnable?.person);
    if (!learnable || !person) return;
    const isRight = person.id === photo.person;
    if (learnable.needsYes && !(isRight && this.match(photo).strength === 'weak')) return;
    if (!isRight) this.learnedWrong++;
    person.learned = withoutMostRedundant(
      [...person.learned, learnable.fingerprint],
      (view) => view,
    );
    const regions = this.#regionsFor(person.id, person.id);
    person.template =
      templateWithLearned(person.photos, person.learned, regions) ?? person.template;
  }

  /** The regions that hold neither the person in a photo nor the one whom they resemble most. */
  #regionsToJudge({ person, face }: Photo): readonly CrowdedRegion[] {
    const scores = this.known.map(({ template }) =>
      face ? scoreOf(face.fingerprint, template) : 0,
    );
    const closest = this.known[scores.indexOf(Math.max(...scores))];
    return this.#regionsFor(person, closest?.id ?? person);
  }

  #add(own: Photo[], strictness: Strictness): void {
    for (const photo of own) this.used.add(photo);
    const photos = own.flatMap(({ added }) => added ?? []);
    const template = templateOf(photos);
    const id = own[0]?.person;
    if (!template || !id) return;
    const besides = (one: Added): Fingerprint[] =>
      this.known.filter((other) => other !== one).map((other) => other.template);
    const lookAlikes = this.known.filter((other) =>
      areLookAlikes(template, other.template, besides(other), this.#regionsFor(id, other.id)),
    );
    for (const other of lookAlikes) other.hold = 'look-alike';
    const hold = lookAlikes.length > 0 ? 'look-alike' : null;
    this.known.push({
      id,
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
