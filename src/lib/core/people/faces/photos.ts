import * as v from 'valibot';
import { DaySchema, type Day } from '$lib/platform/time/day';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Consent, LatestAnswer } from '../consent/consent';

/** A stored face. It has one fingerprint for each photo, in the same order. */
export const FaceSchema = v.object({
  /**
   * The version of the pipeline that made the fingerprints. Those of different pipelines can't be
   * compared.
   */
  version: v.string(),
  fingerprints: v.array(v.array(v.number())),
  takenOn: DaySchema,
  /** Fingerprints from meetings, oldest first. They have no picture, and no date. */
  learned: v.optional(v.array(v.array(v.number())), []),
});
export type StoredFace = v.InferOutput<typeof FaceSchema>;

/**
 * A face needs a yes. After a No it is no longer matched, and stays only until the user confirms
 * that it is deleted.
 */
export type FaceWithYes =
  { face: null } | { face: StoredFace; consent: Consent } | { face: StoredFace; saidNoOn: Day };

export function hasNoFaceWithoutYes<Holder extends LatestAnswer & { face: StoredFace | null }>(
  holder: Holder,
): holder is Holder & FaceWithYes {
  return holder.face === null || holder.consent !== null || holder.saidNoOn !== null;
}

/** Face crops as JPEG data URLs, filed under their person's id. */
export const PHOTOS: RecordKind<string[]> = {
  name: 'photos',
  schema: v.array(v.pipe(v.string(), v.startsWith('data:image/jpeg;base64,'))),
  bulky: true,
};
