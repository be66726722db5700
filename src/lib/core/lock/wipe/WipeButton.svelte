<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import { wipe } from './wipe.svelte';

  async function ask(): Promise<void> {
    const question = {
      title: m.wipe_title(),
      consequence: [m.wipe_consequence(), navigator.onLine ? '' : m.wipe_offline()]
        .join(' ')
        .trim(),
      action: m.wipe_action(),
      icon: Eraser,
    };
    if (await confirmFirst(question)) await wipe();
  }
</script>

<Button icon={Eraser} tone="danger" onclick={ask}>{m.wipe_now()}</Button>
