/**
 * Stores and forgets what meetings teach. changePerson() drops it for whoever hasn't allowed it.
 */
import type { Fingerprint } from '$lib/engines/face/reading';
import { withinCap } from '$lib/engines/recognition/learning';
import { vault } from '$lib/platform/vault/vault.svelte';
import { changePerson } from './people';
import { PERSON, type PersonId } from './person';

function changeLearned(id: PersonId, change: (learned: number[][]) => number[][]): Promise<void> {
  return vault.commit((edit) => {
    const face = edit.get(PERSON, id)?.face;
    if (face) changePerson(edit, id, { face: { ...face, learned: change(face.learned) } });
  });
}

export const learn = (id: PersonId, fingerprint: Fingerprint): Promise<void> =>
  changeLearned(id, (learned) =>
    withinCap([...learned, [...fingerprint]], (values) => Float32Array.from(values)),
  );

export const unlearn = (id: PersonId, fingerprint: Fingerprint): Promise<void> =>
  changeLearned(id, (learned) =>
    learned.filter((values) => values.some((value, at) => value !== fingerprint[at])),
  );

export const forgetLearned = (id: PersonId): Promise<void> => changeLearned(id, () => []);
