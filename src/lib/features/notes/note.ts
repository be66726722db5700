/** What was talked about with somebody, typed or recorded. */
import * as v from 'valibot';
import { ownerOf, type PersonId } from '$lib/core/people/person';
import { keysOf } from '$lib/core/words/tokens';
import { DOUBTFUL_BELOW, textOf } from '$lib/engines/transcription/segment';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { memoised } from '$lib/platform/collections/memoised';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import type { Passage } from './recall/passages';

/**
 * The most characters that can be typed. A note is about two pages, and a segment half a minute.
 */
export const NOTE_LIMITS = { text: 5000, segment: 1000, prompt: 400, answer: 200 } as const;

/**
 * The ways in which a recording can end. `closed` is set later, for one whose tab closed before it
 * was finished.
 */
const ENDINGS = [
  'stopped',
  'limit',
  'lost',
  'failed',
  'left',
  'full',
  'unsaved',
  'closed',
] as const;
export type Ending = (typeof ENDINGS)[number];

export function hasUniqueIds<Item extends { id: string }>(items: Item[]): boolean {
  return new Set(items.map(({ id }) => id)).size === items.length;
}

const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(9999, 0)));
/**
 * A number rounded to two decimals. That halves the size of a transcript, whose times are only
 * estimates.
 */
const Rounded = v.pipe(
  v.number(),
  v.finite(),
  v.transform((value) => Math.round(value * 100) / 100),
);
const heard = { start: Rounded, end: Rounded, confidence: Rounded };

const TypedSchema = v.object({
  kind: v.literal('typed'),
  at: Time,
  text: v.string(),
  /**
   * The text split into sentences. They are stored, so that a later way of splitting can't move
   * what questions cite.
   */
  sentences: v.pipe(v.array(v.object({ id: v.string(), text: v.string() })), v.check(hasUniqueIds)),
});

const SegmentSchema = v.object({
  id: v.string(),
  ...heard,
  words: v.array(v.object({ text: v.string(), ...heard })),
});

const RecordedSchema = v.object({
  kind: v.literal('recorded'),
  at: Time,
  /** Everybody present agreed. There is no recorded note without it. */
  yes: v.object({
    at: Time,
    byGuardian: v.boolean(),
    /** The days after which they were told that the sound would go. Older notes lack it. */
    audioDays: v.optional(v.number()),
  }),
  /** Null until the recording is finished. */
  ending: v.nullable(v.picklist(ENDINGS)),
  /** The user has seen how it ended. */
  told: v.boolean(),
  segments: v.pipe(v.array(SegmentSchema), v.check(hasUniqueIds)),
});

export type TypedNote = v.InferOutput<typeof TypedSchema>;
export type RecordedNote = v.InferOutput<typeof RecordedSchema>;
export type NoteSegment = v.InferOutput<typeof SegmentSchema>;
export type Note = TypedNote | RecordedNote;

/**
 * A note's id has the form `person/random`. Its questions, audio and tries are filed under it in
 * turn.
 */
export type NoteId = string;

export const NOTE: RecordKind<Note> = {
  name: 'note',
  schema: v.variant('kind', [TypedSchema, RecordedSchema]),
};

/**
 * Makes a random id that need only be unique among its siblings. It is short, since the manifest
 * repeats it for every segment.
 */
export const shortId = (): string => crypto.randomUUID().slice(0, 8);
export const newNoteId = (person: PersonId): NoteId => `${person}/${shortId()}`;

/** A note of words that had no field to go in says so in its id, since it is of no talk. */
const LEFTOVERS = '/leftovers-';
export const newLeftoversId = (person: PersonId): NoteId => person + LEFTOVERS + shortId();
export const holdsLeftovers = (id: NoteId): boolean => id.includes(LEFTOVERS);

export interface FiledNote {
  id: NoteId;
  note: Note;
}

const filedByList = new WeakMap<readonly Note[], readonly FiledNote[]>();

/**
 * Returns everybody's notes, or one person's, newest first. The list of everybody's is the same
 * array until a note changes.
 */
export function notesIn(records: Records, person?: PersonId): readonly FiledNote[] {
  const notes = records.all(NOTE);
  const filed =
    filedByList.get(notes) ??
    records
      .ids(NOTE)
      .flatMap((id, at) => (notes[at] ? [{ id, note: notes[at] }] : []))
      .sort((a, b) => b.note.at - a.note.at);
  filedByList.set(notes, filed);
  return person === undefined ? filed : (byOwner(filed).get(person) ?? []);
}

const byOwner = memoised((filed: readonly FiledNote[]) =>
  groupedBy(filed, ({ id }) => [ownerOf(id)]),
);

export function recordingIn(records: Records, id: NoteId): RecordedNote | undefined {
  const note = records.get(NOTE, id);
  return note?.kind === 'recorded' ? note : undefined;
}

export const partsOf = (note: Note): readonly { id: string }[] =>
  note.kind === 'typed' ? note.sentences : note.segments;

export function passagesIn(note: Note): Passage[] {
  return note.kind === 'typed'
    ? note.sentences.map((sentence) => ({ ...sentence, confidence: 1 }))
    : note.segments.map(({ id, words, confidence }) => ({
        id,
        text: textOf(words),
        confidence,
        doubtful: words.flatMap((word) =>
          word.confidence < DOUBTFUL_BELOW ? keysOf(word.text) : [],
        ),
      }));
}

export function endedEarly(note: Note): boolean {
  return note.kind === 'recorded' && note.ending !== null && note.ending !== 'stopped';
}

/** Notes that the user has seen why a recording ended. */
export function markEndingTold(id: NoteId): Promise<void> {
  return vault.commit((edit) => {
    const stored = recordingIn(edit, id);
    if (stored) edit.put(NOTE, { ...stored, told: true }, id);
  });
}

/** Deletes a note, with its questions and its sound. */
export function deleteNote(id: NoteId): Promise<void> {
  return vault.commit((edit) => edit.removeAllUnder(id));
}
