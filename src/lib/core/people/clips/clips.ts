/** Short recordings that belong to one person, filed under `person/role`. */
import { base64 } from '@scure/base';
import * as v from 'valibot';
import { dayOf, DaySchema } from '$lib/platform/time/day';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { ownerOf, PERSON, type PersonId } from '../person';

/**
 * What a clip can be for. `greeting` and `name` are in the person's own voice, `line` may be in
 * anybody's, and `sign` is a silent video.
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
  /** The day on which the person in the recording said yes to it. */
  yesOn: DaySchema,
  /** The line's text when it was recorded. The recording plays only while the line is unchanged. */
  text: v.optional(v.string()),
});
export type StoredClip = v.InferOutput<typeof ClipSchema>;

export const CLIP: RecordKind<StoredClip> = { name: 'clip', schema: ClipSchema, bulky: true };

export const clipId = (id: PersonId, role: ClipRole): string => `${id}/${role}`;

/**
 * The clips that came with another entry of this person, when their role had one already. Each is
 * filed under `person/random/role`, so `holder` stands where a person's id otherwise does.
 */
export function spareClipsOf(records: Records, id: PersonId): { holder: string; role: ClipRole }[] {
  return records.ids(CLIP).flatMap((filed) => {
    const [owner, random, last] = filed.split('/');
    const role = CLIP_ROLES.find((one) => one === last);
    return owner === id && role ? { holder: `${id}/${random}`, role } : [];
  });
}

/**
 * Whether the person has a usable clip for this role. After a No, clips in their own voice don't
 * count.
 */
export function hasClip(records: Records, id: PersonId, role: ClipRole): boolean {
  return (
    !!records.entry(CLIP, clipId(id, role)) &&
    !(OWN_VOICE.includes(role) && records.get(PERSON, id)?.saidNoOn)
  );
}

export const blobOf = ({ type, data }: StoredClip): Blob =>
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
    // Another tab may have removed the person meanwhile.
    if (edit.get(PERSON, id)) edit.put(CLIP, clip, clipId(id, role));
  });
}

export const deleteClip = (id: PersonId, role: ClipRole): Promise<void> =>
  vault.commit((edit) => edit.remove(CLIP, clipId(id, role)));

/** Swaps a spare clip with the one that is in use. Neither is read. */
export function swapClips(holder: string, role: ClipRole): Promise<void> {
  const [spare, used] = [clipId(holder, role), clipId(ownerOf(holder), role)];
  return vault.commit((edit) => {
    const [coming, going] = [edit.entry(CLIP, spare), edit.entry(CLIP, used)];
    if (!coming) return;
    edit.apply({ ...coming, id: used });
    if (going) edit.apply({ ...going, id: spare });
    else edit.remove(CLIP, spare);
  });
}

/** The recording of exactly this line, if there is one. */
export async function recordedLine(text: string): Promise<Blob | null> {
  const { records } = vault;
  const id = records
    .ids(CLIP)
    .find(
      (one) =>
        one === clipId(ownerOf(one), 'line') &&
        records.get(PERSON, ownerOf(one))?.line.text === text,
    );
  const clip = id === undefined ? undefined : await vault.load(CLIP, id);
  return clip?.text === text ? blobOf(clip) : null;
}
