/** The sound of recorded notes, which is kept only for a few days. */
import { DEFAULT_SETTINGS } from '$lib/core/settings/schema';
import { SETTINGS } from '$lib/core/settings/settings';
import { SegmentAudioSchema, type SegmentAudio } from '$lib/engines/transcription/audio';
import { DAY_MS } from '$lib/platform/time/day';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { notesIn, partsOf, type Note, type NoteId } from './note';

/**
 * The sound of one segment. Each has its own record, so that storing the next never rewrites those
 * before it.
 */
export const AUDIO: RecordKind<SegmentAudio> = {
  name: 'audio',
  schema: SegmentAudioSchema,
  bulky: true,
};

export const audioIdOf = (note: NoteId, segment: { id: string }): string => `${note}/${segment.id}`;

/** How long a note's sound is kept: as the user has set, but no longer than those present agreed. */
export function audioLifeMs(note: Note, days: number): number {
  const agreedDays = note.kind === 'recorded' ? note.yes.audioDays : undefined;
  return Math.min(days, agreedDays ?? days) * DAY_MS;
}

/** The ids of the audio that is past its time, or whose segment a restore has replaced. */
export function expiredAudio(
  records: Records,
  now: number,
  days = (records.get(SETTINGS) ?? DEFAULT_SETTINGS).audioDays,
): string[] {
  const stored = records.ids(AUDIO);
  if (stored.length === 0) return [];
  const wanted = new Set(
    notesIn(records)
      // A date in the future expires too, or a clock that was wrong on the day would keep the sound
      // for years.
      .filter(({ note }) => Math.abs(now - note.at) < audioLifeMs(note, days))
      .flatMap(({ id, note }) => partsOf(note).map((segment) => audioIdOf(id, segment))),
  );
  return stored.filter((id) => !wanted.has(id));
}

export function expireAudio(): Promise<void> {
  return vault.commit((edit) => {
    for (const id of expiredAudio(edit, Date.now())) edit.remove(AUDIO, id);
  });
}

export function audioOf(records: Records, note: NoteId): string[] {
  return records.ids(AUDIO).filter((id) => id.startsWith(`${note}/`));
}

/** Deletes a note's sound before its time, and keeps its words. */
export function deleteAudio(note: NoteId): Promise<void> {
  return vault.commit((edit) => {
    for (const id of audioOf(edit, note)) edit.remove(AUDIO, id);
  });
}
