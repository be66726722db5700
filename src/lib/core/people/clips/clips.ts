/** Short recordings that belong to one person, filed under `person/role`. */
import { base64 } from '@scure/base';
import * as v from 'valibot';
import { dayOf, DaySchema } from '$lib/platform/time/day';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { ownerOf, PERSON, type PersonId } from '../person';

/**
 * `greeting` and `name` are in the person's own voice. `line` may be in anybody's, and `sign` is a
 * silent video.
 */
export const CLIP_ROLES = ['greeting', 'name', 'line', 'sign'] as const;
export type ClipRole = (typeof CLIP_ROLES)[number];
export const OWN_VOICE: readonly ClipRole[] = ['greeting', 'name'];

export const CLIP_SECONDS: Record<ClipRole, number> = { greeting: 8, name: 4, line: 10, sign: 4 };
export const MOST_CLIP_KILOBYTES = 400;

const ClipSchema = v.object({
  type: v.pipe(v.string(), v.regex(/^(audio|video)\//)),
  data: v.pipe(
    v.string(),
    v.maxLength(Math.ceil((MOST_CLIP_KILOBYTES * 1000) / 3) * 4),
    v.base64(),
  ),
  /** When whoever is in it said yes. */
  yesOn: DaySchema,
  /** The line as it stood. A recording of it plays for no other. */
  text: v.optional(v.string()),
});
type Clip = v.InferOutput<typeof ClipSchema>;

export const CLIP: RecordKind<Clip> = { name: 'clip', schema: ClipSchema, bulky: true };

export const clipId = (id: PersonId, role: ClipRole): string => `${id}/${role}`;

/** After a No, their own voice is no longer used. */
export function hasClip(records: Records, id: PersonId, role: ClipRole): boolean {
  return (
    !!records.entry(CLIP, clipId(id, role)) &&
    !(OWN_VOICE.includes(role) && records.get(PERSON, id)?.saidNoOn)
  );
}

export const blobOf = ({ type, data }: Clip): Blob =>
  new Blob([Uint8Array.from(base64.decode(data))], { type });

export async function storeClip(
  id: PersonId,
  role: ClipRole,
  recording: Blob,
  line: string,
): Promise<void> {
  const data = base64.encode(new Uint8Array(await recording.arrayBuffer()));
  const clip = {
    type: recording.type,
    data,
    yesOn: dayOf(),
    ...(role === 'line' && { text: line }),
  };
  await vault.commit((edit) => {
    // Another tab may have removed them meanwhile.
    if (edit.get(PERSON, id)) edit.put(CLIP, clip, clipId(id, role));
  });
}

export const deleteClip = (id: PersonId, role: ClipRole): Promise<void> =>
  vault.commit((edit) => edit.remove(CLIP, clipId(id, role)));

/** The recording of exactly this line, if there is one. */
export async function recordedLine(text: string): Promise<Blob | null> {
  const { records } = vault;
  const id = records
    .ids(CLIP)
    .find((one) => one.endsWith('/line') && records.get(PERSON, ownerOf(one))?.line.text === text);
  const clip = id === undefined ? undefined : await vault.load(CLIP, id);
  return clip?.text === text ? blobOf(clip) : null;
}
