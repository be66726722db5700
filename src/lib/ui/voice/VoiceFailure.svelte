<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { afterNavigate } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import { readingAloud } from '$lib/platform/device/sound/reading-aloud.svelte';
  import Button from '../Button.svelte';
  import Notice from '../Notice.svelte';

  afterNavigate(() => readingAloud.stop());
</script>

{#if readingAloud.failed}
  <div>
    <Notice tone="error">{m.voice_failed()}</Notice>
    <Button icon={X} round onclick={() => readingAloud.stop()}>{m.close()}</Button>
  </div>
{/if}

<style>
  div {
    /* In the flow, so that it pushes the heading down. */
    position: sticky;
    top: 0;
    padding: 0.5rem;
    background: var(--ground);
    z-index: 5;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    max-width: var(--column);
    margin-inline: auto;
  }
</style>
