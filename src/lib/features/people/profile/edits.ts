import { mayRecognise } from '$lib/core/people/consent';
import { detailsOf, type Details } from '$lib/core/people/details';
import { holdLookAlikes } from '$lib/core/people/likeness';
import { takeFaceTurn } from '$lib/core/people/limits';
import { withLineAfterEdit } from '$lib/core/people/line/line-writer';
import { changePerson } from '$lib/core/people/people';
import { PERSON, type PersonId } from '$lib/core/people/person';
import { storeShots, type Shot } from '$lib/core/people/shots';
import { vault } from '$lib/platform/vault/vault.svelte';

/** Stores what differs between `before` and `after`, so that another tab's other edits stay. */
export function saveDetails(id: PersonId, before: Details, after: Details): Promise<void> {
  return vault.commit((edit) => {
    const stored = edit.get(PERSON, id);
    if (!stored) return;
    const cues = { ...stored.cues, ...changesBetween(before.cues, after.cues) };
    const merged = { ...detailsOf(stored), ...changesBetween(before, after), cues };
    changePerson(edit, id, withLineAfterEdit(stored, merged));
  });
}

function changesBetween<T extends object>(before: T, after: T): Partial<T> {
  const changed = ([key, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(before[key as keyof T]);
  return Object.fromEntries(Object.entries(after).filter(changed)) as Partial<T>;
}

export function replacePhotos(id: PersonId, shots: readonly Shot[]): Promise<void> {
  return vault.commit((edit) => {
    const person = edit.get(PERSON, id);
    if (!person?.consent || !mayRecognise(person)) return;
    if (!person.face && !takeFaceTurn(edit)) return;
    const face = storeShots(edit, id, person.consent, shots);
    // What was learned counts only while it matches the photos.
    changePerson(edit, id, { face: face && { ...face, learned: person.face?.learned ?? [] } });
    holdLookAlikes(edit, id);
  });
}
