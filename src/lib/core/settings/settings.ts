import type { RecordKind } from '$lib/platform/vault/record-kind';
import { save } from '$lib/platform/vault/saving.svelte';
import { vault } from '$lib/platform/vault/vault.svelte';
import { DEFAULT_SETTINGS, SettingsSchema, SLOW_SPEECH, type Settings } from './schema';

export const SETTINGS: RecordKind<Settings> = { name: 'settings', schema: SettingsSchema };

/**
 * Notes the output mode and speed that the adaptations return to. They are the user's last choices
 * other than Buzz and slow speech, by whichever control those were then reached.
 */
function withUsualChoices(current = DEFAULT_SETTINGS): Settings {
  const { output, usualOutput, speed, usualSpeed } = current;
  return {
    ...current,
    usualOutput: output === 'buzz' ? usualOutput : output,
    usualSpeed: speed <= SLOW_SPEECH ? usualSpeed : speed,
  };
}

/**
 * Changes the settings given, in one commit. A slider or a time field changes with every key, so
 * only the latest value of each setting waits.
 */
export async function changeSettings(change: Partial<Settings>): Promise<void> {
  const writes = Object.entries(change).map(([name, value]) =>
    vault.commitLatest(`settings/${name}`, (edit) =>
      edit.put(SETTINGS, { ...withUsualChoices(edit.get(SETTINGS)), [name]: value }),
    ),
  );
  await Promise.all(writes);
}

/**
 * Changes settings on behalf of a control. If the write fails, the user is told why and can retry.
 */
export const saveSettings = (change: Partial<Settings>): Promise<void> =>
  save(() => changeSettings(change));

/** The stored settings. Reading one is reactive. */
export const settings = {} as Readonly<Settings>;
for (const name of Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[]) {
  Object.defineProperty(settings, name, {
    enumerable: true,
    get: () => (vault.records.get(SETTINGS) ?? DEFAULT_SETTINGS)[name],
  });
}
