<!-- The yes that a recording rests on, and what becomes of its sound. -->
<script lang="ts">
  import { settings } from '$lib/core/settings/settings';
  import { m } from '$lib/paraglide/messages';
  import { formatDay, formatMoment } from '$lib/platform/i18n/format';
  import { dayOf } from '$lib/platform/time/day';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import { audioLifeMs, audioOf, deleteAudio } from './audio';
  import type { NoteId, RecordedNote } from './note';

  let { id, note }: { id: NoteId; note: RecordedNote } = $props();
  const hasSound = $derived(audioOf(vault.records, id).length > 0);
  const lastDay = $derived(formatDay(dayOf(note.at + audioLifeMs(note, settings.audioDays))));

  async function deleteSound(): Promise<void> {
    const agreed = await confirmFirst({
      title: m.notes_delete_sound_title(),
      consequence: m.notes_delete_sound_consequence(),
      action: m.notes_delete_sound(),
      icon: VolumeX,
    });
    if (!agreed) return;
    await save(() => deleteAudio(id));
  }
</script>

<div class="soft small">
  <p>
    {m.notes_yes_given({ when: formatMoment(note.yes.at) })}
    {#if note.yes.byGuardian}{m.notes_yes_guardian()}{/if}
  </p>
  <p role="status">{hasSound ? m.notes_sound_until({ day: lastDay }) : m.notes_sound_gone()}</p>
</div>
{#if hasSound}<Button icon={VolumeX} onclick={deleteSound}>{m.notes_delete_sound()}</Button>{/if}
