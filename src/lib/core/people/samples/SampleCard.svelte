<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { removeSamples } from './samples';

  let { offerDemo }: { offerDemo: boolean } = $props();
</script>

<section class="stack">
  <p class="soft small">{m.samples_about()}</p>
  {#if offerDemo}<Button icon={Play} to="/app/whisper/#demo">{m.demo_camera_use()}</Button>{/if}
  <Button icon={Trash} tone="quiet" onclick={() => save(removeSamples)}>
    {m.samples_remove()}
  </Button>
</section>

<style>
  section {
    gap: 0.625rem;
  }
</style>
