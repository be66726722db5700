import { FINGERPRINT_VERSION, type Fingerprint } from '$lib/engines/face/reading';
import { dayOf } from '$lib/platform/time/day';
import type { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import type { Consent } from '../consent/consent';
import type { PersonId } from '../person';
import { PHOTOS, type StoredFace } from './photos';

export const SHOTS = { min: 3, max: 5 } as const;

/** An accepted photo. */
export interface Shot {
  /** A JPEG data URL. */
  crop: string;
  fingerprint: Fingerprint;
}

export function faceFrom(shots: readonly Shot[]): StoredFace {
  const fingerprints = shots.map(({ fingerprint }) => [...fingerprint]);
  return { version: FINGERPRINT_VERSION, fingerprints, takenOn: dayOf(), learned: [] };
}

/**
 * Stores the crops, and returns the face to store with their person. This is the only way to store
 * a photo, so it demands the person's yes as an argument.
 */
export function storeShots(
  edit: Edit,
  id: PersonId,
  _yes: Consent,
  shots: readonly Shot[],
): StoredFace | null {
  if (shots.length === 0) {
    edit.remove(PHOTOS, id);
    return null;
  }
  edit.put(
    PHOTOS,
    shots.map(({ crop }) => crop),
    id,
  );
  return faceFrom(shots);
}

export async function loadShots(id: PersonId, face: StoredFace | null): Promise<Shot[]> {
  const crops = (await vault.load(PHOTOS, id)) ?? [];
  return crops.map((crop, i) => ({
    crop,
    fingerprint: Float32Array.from(face?.fingerprints[i] ?? []),
  }));
}
