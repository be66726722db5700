import { getLocale, type Locale } from '$lib/paraglide/runtime';
import { memoised } from '$lib/platform/collections/memoised';
import type { Edit, Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { CLIP, clipId, OWN_VOICE, spareClipsOf } from './clips/clips';
import { PHOTOS } from './faces/photos';
import { withLooksDated, withLooksTracked } from './looks/track-looks';
import { allowsLearning, PERSON, type Person, type PersonFields, type PersonId } from './person';
import { sampleDetails } from './samples/sample-details';

/** A person as the screen shows them. A sample person's details are in the language on screen. */
function asShown(person: Person): Person {
  return person.sample ? { ...person, ...sampleDetails(person.sample) } : person;
}

function byName(people: Person[], locale: Locale): Person[] {
  const { compare } = new Intl.Collator(locale);
  return people.sort((a, b) => compare(a.name, b.name));
}

const sortedIn = memoised((people: readonly Person[]) => {
  const byLocale = new Map<Locale, readonly Person[]>();
  return (locale: Locale): readonly Person[] => {
    const sorted = byLocale.get(locale) ?? byName(people.map(asShown), locale);
    byLocale.set(locale, sorted);
    return sorted;
  };
});

/** Everybody, sorted by name. The same array is returned until somebody changes. */
export function everybody(): readonly Person[] {
  return everybodyIn(vault.records);
}

export function everybodyIn(records: Records): readonly Person[] {
  return sortedIn(records.all(PERSON))(getLocale());
}

export function findPerson(id: PersonId): Person | undefined {
  const person = vault.records.get(PERSON, id);
  return person && asShown(person);
}

/** Stores somebody new, whose looks date from today. */
export function addPerson(edit: Edit, person: Person): void {
  edit.put(PERSON, withLooksDated(person), person.id);
}

/**
 * Changes only the fields given, so that another tab's edits to the rest stay. New looks are dated
 * and the old ones kept, unless the change brings its own dates, as an undo does.
 */
export function changePerson(edit: Edit, id: PersonId, change: Partial<PersonFields>): void {
  const person = edit.get(PERSON, id);
  if (!person) return;
  let changed = { ...person, ...change };
  const { name, note, cues, tappedTraits } = change;
  const mayLookDifferent = [name, note, cues, tappedTraits].some((field) => field !== undefined);
  const hasOwnDates = changed.lookDates !== person.lookDates;
  if (mayLookDifferent && !hasOwnDates) changed = withLooksTracked(person, changed);
  if (changed.face && !allowsLearning(changed)) changed.face = { ...changed.face, learned: [] };
  // The schema refuses a face with no yes.
  edit.put(PERSON, changed as Person, id);
}

export function updatePerson(id: PersonId, change: Partial<PersonFields>): Promise<void> {
  return vault.commit((edit) => changePerson(edit, id, change));
}

/** Stores the words for somebody's name sign as they are typed. */
export function describeNameSign(id: PersonId, nameSign: string): Promise<void> {
  return vault.commitLatest(`name-sign/${id}`, (edit) => changePerson(edit, id, { nameSign }));
}

/** Removes somebody and all that mentions them. */
export function removePerson(id: PersonId): Promise<void> {
  return vault.commit((edit) => edit.removeAllUnder(id));
}

/** Deletes their photos, fingerprints and own voice, and keeps the user's words. */
export function forgetFace(edit: Edit, id: PersonId): void {
  edit.isUrgent = true;
  edit.remove(PHOTOS, id);
  for (const holder of [id, ...spareClipsOf(edit, id).map((clip) => clip.holder)])
    for (const role of OWN_VOICE) edit.remove(CLIP, clipId(holder, role));
  changePerson(edit, id, { face: null });
}

/** Deletes the face of somebody who stays in Halo, as the user may after a No. */
export function deleteFace(id: PersonId): Promise<void> {
  return vault.commit((edit) => forgetFace(edit, id));
}
