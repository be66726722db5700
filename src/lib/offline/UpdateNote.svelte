<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { offline } from './offline.svelte';
</script>

{#if offline.update}
  <Banner text={m.update_ready()}>
    <Button icon={RotateCw} onclick={() => offline.reload()}>{m.update_reload()}</Button>
  </Banner>
{/if}
