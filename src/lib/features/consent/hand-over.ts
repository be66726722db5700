import * as v from 'valibot';
import { PersonIdSchema, type PersonId } from '$lib/core/people/person';
import { getLocale, locales } from '$lib/paraglide/runtime';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import { vault } from '$lib/platform/vault/vault.svelte';
import { recordNo, recordYes } from './answers';

const HandOverSchema = v.object({
  id: PersonIdSchema,
  answer: v.nullable(v.picklist(['yes', 'no', 'not-now'])),
  /** The user's own language, to return to when the phone is handed back. */
  language: v.optional(v.picklist(locales)),
});
export type HandOver = v.InferOutput<typeof HandOverSchema>;

/**
 * A record that exists while somebody else holds the phone. It is stored, not in the address, so
 * that neither Back nor a reload shows them the user's people.
 */
export const HAND_OVER: RecordKind<HandOver> = { name: 'hand-over', schema: HandOverSchema };

export function handOver(id: PersonId): Promise<void> {
  return vault.commit((edit) => edit.put(HAND_OVER, { id, answer: null, language: getLocale() }));
}

export function answerInPerson(
  id: PersonId,
  answer: HandOver['answer'],
  learns = false,
): Promise<void> {
  return vault.commit((edit) => {
    edit.isUrgent = true;
    if (answer === 'yes') recordYes(edit, id, 'hand-over', learns);
    if (answer === 'no') recordNo(edit, id);
    edit.put(HAND_OVER, { ...edit.get(HAND_OVER), id, answer });
  });
}

export function takePhoneBack(): Promise<void> {
  return vault.commit((edit) => {
    edit.isUrgent = true;
    edit.remove(HAND_OVER);
  });
}
