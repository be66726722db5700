<!-- The setting for how many days a recording's sound is kept. -->
<script lang="ts">
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import { AUDIO_DAYS } from '$lib/core/settings/schema';
  import { saveSettings, settings } from '$lib/core/settings/settings';
  import { m } from '$lib/paraglide/messages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Select from '$lib/ui/forms/Select.svelte';
  import { expiredAudio } from './audio';

  async function keepFor(days: number): Promise<void> {
    const deletes = expiredAudio(vault.records, Date.now(), days).length > 0;
    const question = {
      title: m.notes_shorter_title(),
      consequence: m.notes_delete_sound_consequence(),
      action: m.notes_delete_sound(),
      icon: VolumeX,
    };
    if (!deletes || (await confirmFirst(question))) await saveSettings({ audioDays: days });
  }
</script>

<Select
  label={m.notes_keep_sound()}
  value={String(settings.audioDays)}
  options={AUDIO_DAYS.map((count) => ({ value: String(count), label: m.notes_days({ count }) }))}
  onpick={(days) => keepFor(Number(days))}
/>
<p class="soft small">{m.notes_keep_sound_hint()}</p>
