/** The user's changes to the segments of a recorded note. */
import { revise } from '$lib/engines/transcription/revise';
import { confidenceOf } from '$lib/engines/transcription/segment';
import { tidy } from '$lib/platform/i18n/text';
import type { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { AUDIO, audioIdOf } from './audio';
import { passagesIn, recordingIn, type NoteId, type NoteSegment } from './note';
import { putNote } from './question-upkeep';

function changeSegment(
  edit: Edit,
  id: NoteId,
  segmentId: string,
  change: (segment: NoteSegment) => NoteSegment | [],
): void {
  const note = recordingIn(edit, id);
  if (!note) return;
  const segments = note.segments.flatMap((one) => (one.id === segmentId ? change(one) : one));
  putNote(edit, id, { ...note, segments }, passagesIn(note));
}

/**
 * Replaces a segment's text with the user's. They have read all of it, so no word stays in doubt.
 */
export function correctSegment(id: NoteId, segmentId: string, text: string): Promise<void> {
  return vault.commit((edit) => {
    changeSegment(edit, id, segmentId, (segment) => {
      const words = revise(segment.words, tidy(text), segment).map((word) => ({
        ...word,
        confidence: 1,
      }));
      return { ...segment, words, confidence: confidenceOf(words) };
    });
  });
}

export function deleteSegment(id: NoteId, segmentId: string): Promise<void> {
  return vault.commit((edit) => {
    changeSegment(edit, id, segmentId, () => []);
    edit.remove(AUDIO, audioIdOf(id, { id: segmentId }));
  });
}
