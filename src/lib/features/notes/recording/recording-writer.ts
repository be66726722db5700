/**
 * Puts a recording in the vault as it happens, so that whatever ends it, all but its last few
 * seconds stay.
 */
import pLimit from 'p-limit';
import { ownerOf, PERSON } from '$lib/core/people/person';
import type { SegmentAudio } from '$lib/engines/transcription/audio';
import type { Segment } from '$lib/engines/transcription/segment';
import type { SegmentWithAudio } from '$lib/engines/transcription/transcriber';
import { problemOf, StorageError } from '$lib/platform/vault/errors';
import type { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { AUDIO, audioIdOf } from '../audio';
import {
  NOTE,
  recordingIn,
  type Ending,
  type NoteId,
  type NoteSegment,
  type RecordedNote,
} from '../note';
import { putNote } from '../question-upkeep';

interface Spoken {
  segment: NoteSegment;
  audio: SegmentAudio;
}

/**
 * The highest confidence that is stored for a segment. 1 is for text that the user typed or
 * checked, and rounding must not reach it.
 */
const SUREST_HEARING = 0.99;

/** Names the Web Lock that a tab holds while it records. The browser frees it if the tab dies. */
export const lockNameOf = (id: NoteId): string => `halo-recording/${id}`;

/** Waits until no tab is recording this note, and finishes it if none did. */
export async function finishIfAbandoned(id: NoteId, signal: AbortSignal): Promise<void> {
  await navigator.locks.request(lockNameOf(id), { signal }, () =>
    vault.commit((edit) => finishAbandoned(edit, id)),
  );
}

export function finishAbandoned(edit: Edit, id: NoteId): void {
  const note = recordingIn(edit, id);
  if (note?.ending === null) putNote(edit, id, { ...note, ending: 'closed' }, []);
}

/**
 * Adds the segments, each in the place of any earlier state of itself. A finished note has them all
 * already, and the user may have corrected them.
 */
function withSegments(note: RecordedNote, spoken: readonly Spoken[]): RecordedNote {
  if (note.ending) return note;
  const states = [...note.segments, ...spoken.map(({ segment }) => segment)];
  return { ...note, segments: [...new Map(states.map((one) => [one.id, one])).values()] };
}

export class RecordingWriter {
  /** The segments that are not yet in the vault with their sound. */
  #waiting: Spoken[] = [];
  readonly #inTurn = pLimit(1);
  #count = 0;
  #failure: Ending | undefined;

  private constructor(
    readonly id: NoteId,
    private readonly onfailure: () => void,
  ) {}

  /** Stores the yes. Only then is there a writer, and so anywhere for sound to go. */
  static async begin(
    id: NoteId,
    yes: RecordedNote['yes'],
    onfailure: () => void,
  ): Promise<RecordingWriter> {
    await vault.commit((edit) => {
      if (!edit.entry(PERSON, ownerOf(id))) throw new StorageError('gone');
      const at = Date.now();
      edit.put(NOTE, { kind: 'recorded', at, yes, ending: null, told: false, segments: [] }, id);
    });
    return new RecordingWriter(id, onfailure);
  }

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  /**
   * Stores a segment with its sound. It resolves when that is done, or `onfailure` has been called.
   */
  keep(segment: Segment, audio: SegmentAudio): Promise<void> {
    const written = this.keepUnfinished([{ segment, audio }]);
    this.#count += 1;
    return written;
  }

  /** Stores the next segments as they stand, under the ids that `keep()` will give them. */
  keepUnfinished(next: readonly SegmentWithAudio[]): Promise<void> {
    for (const [at, { segment, audio }] of next.entries()) {
      const id = String(this.#count + 1 + at);
      const confidence = Math.min(segment.confidence, SUREST_HEARING);
      this.#waiting.push({ segment: { ...segment, confidence, id }, audio });
    }
    return this.#inTurn(() => this.#writeWaiting().catch((error: unknown) => this.#fail(error)));
  }

  /**
   * Finishes the note. The text is stored first, since it may fit where its sound doesn't. After a
   * failure, call this again.
   */
  finish(why: Ending): Promise<void> {
    return this.#inTurn(async () => {
      const ending = this.#failure ?? why;
      await vault.commit((edit) => {
        const note = recordingIn(edit, this.id);
        if (!note) return;
        const finished = {
          ...withSegments(note, this.#waiting),
          ending,
          told: ending === 'stopped',
        };
        putNote(edit, this.id, finished, []);
      });
      if (recordingIn(vault.records, this.id)) await this.#writeWaiting();
    });
  }

  discard(): Promise<void> {
    return vault.commit((edit) => edit.removeAllUnder(this.id));
  }

  #fail(error: unknown): void {
    console.error(error);
    this.#failure = problemOf(error) === 'full' ? 'full' : 'unsaved';
    this.onfailure();
  }

  async #writeWaiting(): Promise<void> {
    const spoken = [...this.#waiting];
    if (spoken.length === 0) return;
    await vault.commit((edit) => {
      const note = recordingIn(edit, this.id);
      // The note was deleted in another tab, and must not come back.
      if (!note) throw new StorageError('gone');
      edit.put(NOTE, withSegments(note, spoken), this.id);
      for (const { segment, audio } of spoken) edit.put(AUDIO, audio, audioIdOf(this.id, segment));
    });
    this.#waiting.splice(0, spoken.length);
  }
}
