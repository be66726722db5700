<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { offline } from '$lib/platform/offline/offline.svelte';
  import Banner from './Banner.svelte';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Button from './Button.svelte';
</script>

{#if offline.update}
  <Banner text={m.update_ready()}>
    <Button icon={RotateCw} onclick={() => offline.reload()}>{m.update_reload()}</Button>
  </Banner>
{/if}
