import * as v from 'valibot';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import { vault } from '$lib/platform/vault/vault.svelte';
import { Typing, type TypingStore } from '$lib/ui/typing.svelte';
import { DRAFT } from './draft';
import { ownerOf, PERSON } from './person';

/** More than any form's fields can hold. */
const MOST_CHARACTERS = 100_000;

/** One form's unsaved fields as JSON, filed under the person whom they are about. */
export const TYPING: RecordKind<string> = {
  name: 'typing',
  schema: v.pipe(v.string(), v.maxLength(MOST_CHARACTERS)),
};

function storeAt(id: string): TypingStore {
  const owner = ownerOf(id);
  return {
    read: () => vault.records.get(TYPING, id),
    write: (json) =>
      vault
        .commit((edit) => {
          const hasOwner = edit.entry(PERSON, owner) ?? edit.entry(DRAFT, owner);
          if (json && hasOwner) edit.put(TYPING, json, id);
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
  return new Typing(storeAt(id), schema, initial);
}
