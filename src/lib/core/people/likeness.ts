import { FINGERPRINT_VERSION } from '$lib/engines/face/reading';
import { areLookAlikes } from '$lib/engines/recognition/match';
import { templateOf, type Template } from '$lib/engines/recognition/template';
import type { Edit, Records } from '$lib/platform/vault/records';
import { changePerson } from './people';
import { PERSON, type Person, type PersonId } from './person';
import type { StoredFace } from './photos';

/** What a stored face is matched by. Null if it has no fingerprints that this pipeline can use. */
export function storedTemplate(face: StoredFace | null): Template | null {
  if (face?.version !== FINGERPRINT_VERSION) return null;
  return templateOf(face.fingerprints.map((values) => Float32Array.from(values)));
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

/** Holds this person, and all who look like them, at Maybe. Call it whenever a face is stored. */
export function holdLookAlikes(edit: Edit, id: PersonId): void {
  const others = lookAlikesOf(edit, id, edit.get(PERSON, id)?.face ?? null);
  for (const other of others) changePerson(edit, other.id, { lookAlike: true });
  if (others.length > 0) changePerson(edit, id, { lookAlike: true });
}
