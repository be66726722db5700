import { FINGERPRINT_VERSION, type Fingerprint } from '$lib/engines/face/reading';
import { templateWithLearned } from '$lib/engines/recognition/learning';
import { areLookAlikes, couldBe } from '$lib/engines/recognition/match';
import { templateOf, type Template } from '$lib/engines/recognition/template';
import type { Edit, Records } from '$lib/platform/vault/records';
import { mayRecognise } from '../consent/consent';
import { changePerson } from '../people';
import { allowsLearning, PERSON, type Person, type PersonId } from '../person';
import type { StoredFace } from './photos';

const asFingerprints = (lists: number[][]): Fingerprint[] =>
  lists.map((values) => Float32Array.from(values));

/**
 * The template of a face's photos, without learned views. Null if the face has no fingerprints that
 * this pipeline can use.
 */
export function storedTemplate(face: StoredFace | null): Template | null {
  if (face?.version !== FINGERPRINT_VERSION) return null;
  return templateOf(asFingerprints(face.fingerprints));
}

/**
 * The template that the camera may match somebody by, including any learned views that they allow.
 * Null without a yes that still stands.
 */
export function agreedTemplate(person: Person): Template | null {
  const { face } = person;
  if (face?.version !== FINGERPRINT_VERSION || !mayRecognise(person)) return null;
  return templateWithLearned(
    asFingerprints(face.fingerprints),
    allowsLearning(person) ? asFingerprints(face.learned) : [],
  );
}

export function canBeMatched(person: Person): boolean {
  return person.sample !== null || (person.face !== null && mayRecognise(person));
}

/** The other people whom this face could be mistaken for. */
export function lookAlikesOf(records: Records, id: PersonId, face: StoredFace | null): Person[] {
  const template = storedTemplate(face);
  if (!template) return [];
  const others = records.all(PERSON).flatMap((person) => {
    const theirs = person.id === id ? null : storedTemplate(person.face);
    return theirs ? { person, theirs } : [];
  });
  const templates = others.map(({ theirs }) => theirs);
  return others
    .filter(({ theirs }, at) => areLookAlikes(template, theirs, templates.toSpliced(at, 1)))
    .map(({ person }) => person);
}

/** Whether new photos are so unlike the stored ones that Halo wouldn't even say "Could be". */
export function isAnotherFace(stored: StoredFace | null, fresh: StoredFace): boolean {
  const before = storedTemplate(stored);
  const after = storedTemplate(fresh);
  return before !== null && after !== null && !couldBe(after, before);
}

/** Holds this person, and all who look like them, at Maybe. Call it whenever a face is stored. */
export function holdLookAlikes(edit: Edit, id: PersonId): void {
  const others = lookAlikesOf(edit, id, edit.get(PERSON, id)?.face ?? null);
  for (const other of others) changePerson(edit, other.id, { lookAlike: true });
  if (others.length > 0) changePerson(edit, id, { lookAlike: true });
}
