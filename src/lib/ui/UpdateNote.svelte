<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { offline } from '$lib/platform/offline/offline.svelte';
  import Banner from './Banner.svelte';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Button from './Button.svelte';
</script>

{#if offline.update}
  <Banner text={offline.isReloading ? m.update_reloading() : m.update_ready()}>
    <Button icon={RotateCw} disabled={offline.isReloading} onclick={() => offline.reload()}>
      {m.update_reload()}
    </Button>
  </Banner>
{/if}
