/**
 * Makes fingerprints again from the stored crops: after a change of model, or a readable import.
 */
import { base64 } from '@scure/base';
import type { FaceReader } from '$lib/engines/face/reader';
import { FINGERPRINT_LENGTH, FINGERPRINT_VERSION } from '$lib/engines/face/reading';
import { vault } from '$lib/platform/vault/vault.svelte';
import { changePerson } from '../people';
import { PERSON, type Person } from '../person';
import { holdLookAlikes, storedTemplate } from './likeness';
import { PHOTOS } from './photos';

export function needsRemaking({ face, saidNoOn }: Person): boolean {
  if (!face || saidNoOn) return false;
  const isOdd = ({ length }: number[]): boolean => length > 0 && length !== FINGERPRINT_LENGTH;
  return !storedTemplate(face) || face.fingerprints.some(isOdd);
}

/**
 * The fingerprint of one crop. It is empty when the crop gives none, so that the other crops still
 * count.
 */
async function fingerprintOf(crop: string, reader: FaceReader): Promise<number[]> {
  try {
    const jpeg = base64.decode(crop.slice(crop.indexOf(',') + 1)) as Uint8Array<ArrayBuffer>;
    const [face] = await reader.readPortrait(await createImageBitmap(new Blob([jpeg])));
    return [...(face?.fingerprint ?? [])];
  } catch (error) {
    console.error(error);
    return [];
  }
}

/**
 * Remakes these people's fingerprints. They are stored in one commit, so that nobody can be named
 * before their look-alike is known.
 */
export async function remakeFaces(
  reader: FaceReader,
  people: readonly Person[],
  onProgress: (share: number) => void,
): Promise<void> {
  const remade = new Map<string, number[][]>();
  for (const [index, { id }] of people.entries()) {
    onProgress(index / people.length);
    const fingerprints: number[][] = [];
    for (const crop of (await vault.load(PHOTOS, id)) ?? []) {
      fingerprints.push(await fingerprintOf(crop, reader));
    }
    if (fingerprints.some(({ length }) => length > 0)) remade.set(id, fingerprints);
  }
  if (remade.size === 0) return;

  await vault.commit((edit) => {
    for (const [id, fingerprints] of remade) {
      const person = edit.get(PERSON, id);
      // The person may have been removed, or given new photos, meanwhile.
      if (!person?.face || !needsRemaking(person)) continue;
      const face = { ...person.face, version: FINGERPRINT_VERSION, fingerprints, learned: [] };
      changePerson(edit, id, { face });
      holdLookAlikes(edit, id);
    }
  });
}
