import { mayRecognise } from '$lib/core/people/consent/consent';
import type { Details } from '$lib/core/people/details';
import { holdLookAlikes } from '$lib/core/people/faces/likeness';
import { storeShots, type Shot } from '$lib/core/people/faces/shots';
import { countNewFace } from '$lib/core/people/limits';
import { changePerson } from '$lib/core/people/people';
import { PERSON, type PersonId } from '$lib/core/people/person';
import { vault } from '$lib/platform/vault/vault.svelte';
import { withEdits } from '../form/with-edits';

export function saveDetails(id: PersonId, before: Details, after: Details): Promise<void> {
  return vault.commit((edit) => {
    const stored = edit.get(PERSON, id);
    if (stored) changePerson(edit, id, withEdits(stored, before, after));
  });
}

export function replacePhotos(id: PersonId, shots: readonly Shot[]): Promise<void> {
  return vault.commit((edit) => {
    const person = edit.get(PERSON, id);
    if (!person?.consent || !mayRecognise(person)) return;
    if (!person.face && !countNewFace(edit)) return;
    const face = storeShots(edit, id, person.consent, shots);
    // What was learned counts only while it matches the photos.
    changePerson(edit, id, { face: face && { ...face, learned: person.face?.learned ?? [] } });
    holdLookAlikes(edit, id);
  });
}
