/**
 * Stores and forgets the views of a face that Halo learns at meetings. `changePerson()` drops them
 * for anybody who hasn't allowed learning.
 */
import type { Fingerprint } from '$lib/engines/face/reading';
import { withoutMostRedundant } from '$lib/engines/recognition/learning';
import { blamelessViews, type MistakenFace } from '$lib/engines/recognition/mistake';
import type { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { changePerson } from '../people';
import { PERSON, type PersonId } from '../person';
import type { StoredFace } from './photos';

const asFingerprint = (values: number[]): Fingerprint => Float32Array.from(values);

function changeLearned(edit: Edit, id: PersonId, change: (face: StoredFace) => number[][]): void {
  const face = edit.get(PERSON, id)?.face;
  if (face) changePerson(edit, id, { face: { ...face, learned: change(face) } });
}

export function learn(id: PersonId, fingerprint: Fingerprint): Promise<void> {
  return vault.commit((edit) =>
    changeLearned(edit, id, ({ learned }) =>
      withoutMostRedundant([...learned, [...fingerprint]], asFingerprint),
    ),
  );
}

export function unlearn(id: PersonId, fingerprint: Fingerprint): Promise<void> {
  const isOther = (values: number[]): boolean =>
    values.some((value, at) => value !== fingerprint[at]);
  return vault.commit((edit) => changeLearned(edit, id, ({ learned }) => learned.filter(isOther)));
}

/** Drops the views that led Halo to take `mistaken` for this person, whenever they were learned. */
export function dropViewsToBlame(edit: Edit, id: PersonId, mistaken: MistakenFace): void {
  changeLearned(edit, id, ({ fingerprints, learned }) => {
    const kept = blamelessViews(
      fingerprints.map(asFingerprint),
      learned.map(asFingerprint),
      mistaken,
    );
    return kept.map((view) => [...view]);
  });
}

export const dropLearned = (edit: Edit, id: PersonId): void => changeLearned(edit, id, () => []);

export const forgetLearned = (id: PersonId): Promise<void> =>
  vault.commit((edit) => dropLearned(edit, id));
