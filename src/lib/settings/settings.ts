import { STRICTNESSES } from '$lib/people/person';
import type { RecordKind } from '$lib/storage/record-kind';
import { vault } from '$lib/storage/vault.svelte';
import * as v from 'valibot';

export const REPEAT_SECONDS = { min: 15, max: 300, step: 15 } as const;

const within = ({ min, max }: { min: number; max: number }): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

/** Every setting has a default, so a new one needs no migration. */
const SettingsSchema = v.object({
  strictness: v.optional(v.picklist(STRICTNESSES), 'balanced'),
  /** How long somebody must be out of view before their line is given again. */
  repeatSeconds: v.optional(within(REPEAT_SECONDS), 45),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const SETTINGS: RecordKind<Settings> = { name: 'settings', schema: SettingsSchema };
export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {});

export function settings(): Settings {
  return vault.records.get(SETTINGS) ?? DEFAULT_SETTINGS;
}

export function changeSettings(change: Partial<Settings>): Promise<void> {
  return vault.commit((edit) =>
    edit.put(SETTINGS, { ...(edit.get(SETTINGS) ?? DEFAULT_SETTINGS), ...change }),
  );
}
