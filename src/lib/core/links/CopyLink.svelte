<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';

  let { text, tone }: { text: string; tone?: 'main' | 'plain' } = $props();
  let last = $state<{ text: string; copied: boolean }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      last = { text, copied: true };
    } catch {
      last = { text, copied: false };
    }
  }
</script>

<Button icon={Copy} {tone} onclick={copy}>{m.link_copy()}</Button>
{#if last?.text === text}
  {#if last.copied}
    <Notice tone="news" icon={Check}>{m.link_copied()}</Notice>
  {:else}
    <Notice tone="error">{m.link_copy_failed()}</Notice>
    <p class="card small">{text}</p>
  {/if}
{/if}

<style>
  p {
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
