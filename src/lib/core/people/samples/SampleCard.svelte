<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import { removeSamples, samplesHaveNotes } from './samples';

  async function remove(): Promise<void> {
    const question = {
      title: m.samples_remove_title(),
      consequence: m.samples_remove_consequence(),
      action: m.samples_remove(),
      icon: Trash,
    };
    if (!samplesHaveNotes(vault.records) || (await confirmFirst(question)))
      await save(removeSamples);
  }
</script>

<section class="stack">
  <p class="soft small">{m.samples_about()}</p>
  <Button icon={Play} to="/app/whisper/#demo">{m.demo_camera_use()}</Button>
  <Button icon={Trash} tone="quiet" onclick={remove}>
    {m.samples_remove()}
  </Button>
</section>

<style>
  section {
    gap: 0.625rem;
    margin-top: 0.5rem;
  }
</style>
