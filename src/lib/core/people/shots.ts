import { faultOf, type Fault } from '$lib/engines/face/faults';
import {
  FINGERPRINT_VERSION,
  type Fingerprint,
  type PhotoFace,
  type Quality,
} from '$lib/engines/face/reading';
import { isSamePerson } from '$lib/engines/recognition/match';
import { templateOf } from '$lib/engines/recognition/template';
import { dayOf } from '$lib/platform/time/day';
import type { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import type { PersonId } from './person';
import { PHOTOS, type StoredFace } from './photos';

export const SHOTS = { min: 3, max: 5 } as const;

/** An accepted photo. */
export interface Shot {
  /** A JPEG data URL. */
  crop: string;
  fingerprint: Fingerprint;
}

export type FramingFault = 'no-face' | 'two-faces' | Fault;
export type PhotoRefusal = FramingFault | 'somebody-else';

export function framingFault([face, second]: readonly { quality: Quality }[]): FramingFault | null {
  if (!face) return 'no-face';
  return second ? 'two-faces' : faultOf(face.quality);
}

/** Makes a shot from the faces found in one photo, or says why it can't be used. */
export async function judgePhoto(
  faces: readonly PhotoFace[],
  earlier: readonly Shot[],
): Promise<Shot | PhotoRefusal> {
  const [face] = faces;
  const fault = framingFault(faces);
  if (fault || !face) return fault ?? 'no-face';
  const { fingerprint } = face;
  const others = templateOf(earlier.map((shot) => shot.fingerprint));
  if (others && !isSamePerson(others, fingerprint)) return 'somebody-else';
  return { crop: await dataUrlOf(face.crop), fingerprint };
}

export function faceFrom(shots: readonly Shot[]): StoredFace {
  const fingerprints = shots.map(({ fingerprint }) => [...fingerprint]);
  return { version: FINGERPRINT_VERSION, fingerprints, takenOn: dayOf() };
}

/** Stores the crops, and returns the face to store with their person. */
export function storeShots(edit: Edit, id: PersonId, shots: readonly Shot[]): StoredFace | null {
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

function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
