import * as v from 'valibot';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import { vault } from '$lib/platform/vault/vault.svelte';

/**
 * A record that exists from "I understand" until the tour's last question, so that a user who
 * leaves is still asked both questions.
 */
export const UNFINISHED_TOUR: RecordKind<true> = {
  name: 'unfinished-tour',
  schema: v.literal(true),
};

/** Stores the user's "I understand". On a first run this makes the vault. */
export async function markTourBegun(): Promise<void> {
  if (vault.status.state !== 'open') await vault.create();
  await vault.commit((edit) => edit.put(UNFINISHED_TOUR, true));
}

export function markTourFinished(): Promise<void> {
  return vault.commit((edit) => edit.remove(UNFINISHED_TOUR));
}
