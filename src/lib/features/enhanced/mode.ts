import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import * as v from 'valibot';

const ModeSchema = v.object({ on: v.boolean(), cloudWriter: v.boolean() });
export type Mode = v.InferOutput<typeof ModeSchema>;

export const OFF: Mode = { on: false, cloudWriter: false };

/**
 * Whether Enhanced mode is on. It is kept apart from the settings, so that restoring a backup never
 * turns it on.
 */
export const ENHANCED: RecordKind<Mode> = { name: 'enhanced', schema: ModeSchema };

export function enhancedMode(records: Records = vault.records): Mode {
  return records.get(ENHANCED) ?? OFF;
}

export function changeMode(change: Partial<Mode>): Promise<void> {
  return vault.commit((edit) => edit.put(ENHANCED, { ...enhancedMode(edit), ...change }));
}
