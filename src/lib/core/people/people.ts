import { getLocale } from '$lib/paraglide/runtime';
import type { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { PERSON, type Person, type PersonId } from './person';
import { PHOTOS } from './photos';
import { sampleDetails } from './samples/sample-details';

/** Sample people speak the language on screen. */
function asShown(person: Person): Person {
  return person.sample ? { ...person, ...sampleDetails(person.sample) } : person;
}

/** Everybody, by name. */
export function everybody(): Person[] {
  const { compare } = new Intl.Collator(getLocale());
  return vault.records
    .all(PERSON)
    .map(asShown)
    .sort((a, b) => compare(a.name, b.name));
}

export function findPerson(id: PersonId): Person | undefined {
  const person = vault.records.get(PERSON, id);
  return person && asShown(person);
}

/** Changes only the fields given, so that another tab's edits to the rest stay. */
export function changePerson(edit: Edit, id: PersonId, change: Partial<Person>): void {
  const person = edit.get(PERSON, id);
  if (person) edit.put(PERSON, { ...person, ...change }, id);
}

export function updatePerson(id: PersonId, change: Partial<Person>): Promise<void> {
  return vault.commit((edit) => changePerson(edit, id, change));
}

/** Removes somebody and all that mentions them. */
export function removePerson(id: PersonId): Promise<void> {
  return vault.commit((edit) => edit.removeAllUnder(id));
}

/** Deletes their photos and fingerprints, and keeps the user's words. */
export function forgetFace(edit: Edit, id: PersonId): void {
  edit.isUrgent = true;
  edit.remove(PHOTOS, id);
  changePerson(edit, id, { face: null });
}
