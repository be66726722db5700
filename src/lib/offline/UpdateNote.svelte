<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { offline } from './offline.svelte';
</script>

{#if offline.update}
  <aside class="row" aria-label={m.update_ready()}>
    <p role="status">{m.update_ready()}</p>
    <Button icon={RotateCw} onclick={() => offline.reload()}>{m.update_reload()}</Button>
  </aside>
{/if}

<style>
  aside {
    justify-content: center;
    gap: 0.5rem 1rem;
    padding: 0.5rem var(--gutter);
    background: var(--indigo-wash);
  }
</style>
