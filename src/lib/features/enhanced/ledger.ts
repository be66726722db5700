import type { PersonId } from '$lib/core/people/person';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import * as v from 'valibot';
import { RequestSchema, type RelayRequest } from './protocol';

const EntrySchema = v.object({ at: v.number(), request: RequestSchema });
export type LedgerEntry = v.InferOutput<typeof EntrySchema>;

/** Each request exactly as it was sent, filed under the person whom it mentions. */
export const LEDGER: RecordKind<LedgerEntry> = { name: 'ledger', schema: EntrySchema };

export function enterInLedger(edit: Edit, request: RelayRequest, about?: PersonId): void {
  const id = crypto.randomUUID();
  edit.put(LEDGER, { at: Date.now(), request }, about ? `${about}/${id}` : id);
}

/** Newest first. */
export function ledger(): LedgerEntry[] {
  return vault.records.all(LEDGER).reverse();
}
