/** Stores a typed note, and keeps track of its sentences from one edit to the next. */
import type { PersonId } from '$lib/core/people/person';
import type { Edit } from '$lib/platform/vault/records';
import { newLeftoversId, NOTE, passagesIn, shortId, type NoteId, type TypedNote } from './note';
import { distance } from 'fastest-levenshtein';
import { vault } from '$lib/platform/vault/vault.svelte';
import { putNote } from './question-upkeep';
import { sentencesOf } from './recall/passages';

type Sentence = TypedNote['sentences'][number];

/**
 * With more than this share of its letters changed, a sentence is a new one and not a correction.
 */
const MOST_CHANGED = 0.5;

/**
 * Gives each sentence an id. One that was only moved or corrected keeps its id, and so its
 * questions.
 */
function identify(texts: readonly string[], before: readonly Sentence[]): Sentence[] {
  const unclaimed = new Set(before);
  function claim(fits: (old: string) => boolean): string | undefined {
    const match = [...unclaimed].find(({ text }) => fits(text));
    if (match) unclaimed.delete(match);
    return match?.id;
  }
  const unchanged = texts.map((text) => claim((old) => old === text));
  return texts.map((text, index) => {
    const isCorrected = (old: string): boolean =>
      distance(old, text) <= MOST_CHANGED * Math.max(old.length, text.length);
    return { id: unchanged[index] ?? claim(isCorrected) ?? shortId(), text };
  });
}

/** Makes a typed note, or changes the text of the one with this id. */
export function putTypedNote(edit: Edit, id: NoteId, typed: string): void {
  const before = edit.get(NOTE, id);
  const passages = before ? passagesIn(before) : [];
  const text = typed.normalize('NFC').trim();
  const sentences = identify(sentencesOf(text), passages);
  putNote(edit, id, { kind: 'typed', at: before?.at ?? Date.now(), text, sentences }, passages);
}

/** Keeps words that had no field to go in. They get no questions, since they tell of no talk. */
export function putLeftovers(edit: Edit, person: PersonId, text: string): void {
  const sentences = identify(sentencesOf(text), []);
  edit.put(NOTE, { kind: 'typed', at: Date.now(), text, sentences }, newLeftoversId(person));
}

/** Stores what the user has typed as a note. */
export function saveTypedNote(id: NoteId, typed: string): Promise<void> {
  return vault.commit((edit) => putTypedNote(edit, id, typed));
}
