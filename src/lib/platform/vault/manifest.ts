/**
 * The manifest says which slots hold the vault's records. Writing it is the commit. To stay small,
 * it holds only the latest changes, and points to a list of all the rest.
 */
import * as v from 'valibot';
import { rulesOf } from './kinds';
import type { Format } from './record-kind';
import { addressOf, type Change, type Entry } from './records';

const address = { kind: v.string(), id: v.string() };
const EntrySchema = v.object({
  ...address,
  slot: v.string(),
  bulky: v.boolean(),
  name: v.optional(v.string()),
});

export interface VaultManifest {
  /** The slots of two copies of the list. None while every entry is among the changes. */
  lists: string[];
  changes: Change[];
}

export const MANIFEST: Format<VaultManifest> = {
  schema: v.object({
    lists: v.array(v.string()),
    changes: v.array(v.union([EntrySchema, v.object({ ...address, slot: v.null() })])),
  }),
  // Version 1 is the list itself, with no names.
  migrations: [(entries) => ({ lists: [], changes: entries })],
};

export const LIST: Format<Entry[]> = { schema: v.array(EntrySchema) };

const NamedSchema = v.object({ value: v.object({ name: v.string() }) });

/** Adds the record's name to a change, to say whose record it was should it become unreadable. */
export function named<One extends Change>(change: One): One {
  const stored = 'stored' in change && change.stored;
  return rulesOf(change.kind).hasName && v.is(NamedSchema, stored)
    ? { ...change, name: stored.value.name }
    : change;
}

/** The latest change to each record. */
export function merged(...changes: (readonly Change[])[]): Change[] {
  return [...new Map(changes.flat().map((change) => [addressOf(change), change])).values()];
}
