import * as v from 'valibot';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import { vault } from '$lib/platform/vault/vault.svelte';
import { Typing, type TypingStore } from '$lib/ui/forms/typing.svelte';
import { ownerOf, PERSON, type PersonId } from '../person';
import { DRAFT } from './draft';

/** More than any form's fields can hold, but for a pasted list, which can be pasted again. */
const MOST_CHARACTERS = 100_000;

/** One form's unsaved fields as JSON, filed under the person whom they are about. */
export const TYPING: RecordKind<string> = {
  name: 'typing',
  schema: v.pipe(v.string(), v.maxLength(MOST_CHARACTERS)),
};

function storeAt(id: string, owner?: PersonId): TypingStore {
  return {
    read: () => vault.records.get(TYPING, id),
    write: (json) =>
      vault
        .commitLatest(`typing/${id}`, (edit) => {
          const isOrphan = owner && !edit.entry(PERSON, owner) && !edit.entry(DRAFT, owner);
          if (json && json.length <= MOST_CHARACTERS && !isOrphan) edit.put(TYPING, json, id);
          else edit.remove(TYPING, id);
        })
        // The text is still on screen, and saving the form will say what is wrong.
        .catch(console.error),
  };
}

/** A form about somebody. `id` begins with theirs, and the rest names the form. */
export function keepTyping<T>(
  id: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
): Typing<T> {
  return new Typing(storeAt(id, ownerOf(id)), schema, initial);
}

/** Where a form about nobody in particular is kept. The colon keeps its id from being a person's. */
export const storeOnPage = (page: string): TypingStore => storeAt(`page:${page}`);

/** A form that is about nobody in particular. */
export function keepTypingOnPage<T>(
  page: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
): Typing<T> {
  return new Typing(storeOnPage(page), schema, initial);
}

export const isOnPage = (id: string): boolean => id.startsWith('page:');
