import { FINGERPRINT_VERSION } from '$lib/engines/face/reading';
import { areLookAlikes } from '$lib/engines/recognition/match';
import { scoreOf, templateOf, type Template } from '$lib/engines/recognition/template';
import { COULD_BE_SCORE } from '$lib/engines/recognition/thresholds';
import type { Edit, Records } from '$lib/platform/vault/records';
import { mayRecognise } from './consent';
import { changePerson } from './people';
import { PERSON, type Person, type PersonId } from './person';
import type { StoredFace } from './photos';

/** What a stored face is matched by. Null if it has no fingerprints that this pipeline can use. */
export function storedTemplate(face: StoredFace | null): Template | null {
  if (face?.version !== FINGERPRINT_VERSION) return null;
  return templateOf(face.fingerprints.map((values) => Float32Array.from(values)));
}

/** What the camera may match somebody by. Null without a yes that still stands. */
export function agreedTemplate(person: Person): Template | null {
  return mayRecognise(person) ? storedTemplate(person.face) : null;
}

export function canBeMatched(person: Person): boolean {
  return person.sample !== null || (person.face !== null && mayRecognise(person));
}

/** The other people whom this face could be mistaken for. */
export function lookAlikesOf(records: Records, id: PersonId, face: StoredFace | null): Person[] {
  const template = storedTemplate(face);
  if (!template) return [];
  return records.all(PERSON).filter((other) => {
    const theirs = other.id === id ? null : storedTemplate(other.face);
    return theirs && areLookAlikes(template, theirs);
  });
}

/** Whether new photos are so unlike the stored ones that Halo wouldn't even say "Could be". */
export function isAnotherFace(stored: StoredFace | null, fresh: StoredFace): boolean {
  const [before, after] = [storedTemplate(stored), storedTemplate(fresh)];
  return before !== null && after !== null && scoreOf(before, after) < COULD_BE_SCORE;
}

/** Holds this person, and all who look like them, at Maybe. Call it whenever a face is stored. */
export function holdLookAlikes(edit: Edit, id: PersonId): void {
  const others = lookAlikesOf(edit, id, edit.get(PERSON, id)?.face ?? null);
  for (const other of others) changePerson(edit, other.id, { lookAlike: true });
  if (others.length > 0) changePerson(edit, id, { lookAlike: true });
}
