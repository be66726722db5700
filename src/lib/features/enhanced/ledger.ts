import * as v from 'valibot';
import type { PersonId } from '$lib/core/people/person';
import { RequestSchema, type RelayRequest } from '$lib/platform/relay/protocol';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit, Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';

/**
 * One entry of the ledger. When its person is removed, the request is deleted and the time stays.
 * Version 1 always has both.
 */
const EntrySchema = v.object({ at: v.number(), request: v.optional(RequestSchema) });
export type LedgerEntry = v.InferOutput<typeof EntrySchema>;

/** Each request exactly as it was sent, filed under the person whom it mentions. */
export const LEDGER: RecordKind<LedgerEntry> = {
  name: 'ledger',
  schema: EntrySchema,
  migrations: [(entry) => entry],
};

export function enterInLedger(edit: Edit, request: RelayRequest, about?: PersonId): void {
  const id = crypto.randomUUID();
  edit.put(LEDGER, { at: Date.now(), request }, about ? `${about}/${id}` : id);
}

/** Returns the ledger's entries, newest first. */
export function ledger(records: Records = vault.records): LedgerEntry[] {
  return records
    .all(LEDGER)
    .toReversed()
    .sort((a, b) => b.at - a.at);
}
