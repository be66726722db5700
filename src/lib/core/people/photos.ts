import { DaySchema } from '$lib/platform/time/day';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import * as v from 'valibot';

/** One fingerprint for each photo, in the same order. */
export const FaceSchema = v.object({
  /** The pipeline that made them. Fingerprints of different pipelines can't be compared. */
  version: v.string(),
  fingerprints: v.array(v.array(v.number())),
  takenOn: DaySchema,
});
export type StoredFace = v.InferOutput<typeof FaceSchema>;

/** Face crops as JPEG data URLs, filed under their person's id. */
export const PHOTOS: RecordKind<string[]> = {
  name: 'photos',
  schema: v.array(v.pipe(v.string(), v.startsWith('data:image/jpeg;base64,'))),
  bulky: true,
};
