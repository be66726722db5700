<!-- Speaks on request, which needs no earbud check. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Volume from '@lucide/svelte/icons/volume-2';
  import { hush } from './sound-queue';
  import { say } from './speech';

  let { text }: { text: string } = $props();
  let failed = $state(false);

  async function hear(): Promise<void> {
    hush();
    failed = (await say(text)) === 'failed';
  }
</script>

<Button icon={Volume} onclick={hear}>{m.hear_it()}</Button>
{#if failed}<Notice tone="error">{m.voice_failed()}</Notice>{/if}
