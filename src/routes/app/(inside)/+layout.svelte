<!-- Screens that need the vault. On a first run the tour stands in, and then gives way to the screen asked for. -->
<script lang="ts">
  import { HAND_OVER } from '$lib/consent/hand-over';
  import HandedOver from '$lib/consent/HandedOver.svelte';
  import { playStoredVoices } from '$lib/enhanced/voices';
  import { currentRoute } from '$lib/i18n/navigation';
  import EndedEarlyNote from '$lib/notes/EndedEarlyNote.svelte';
  import UpdateNote from '$lib/offline/UpdateNote.svelte';
  import { onAir } from '$lib/recording/on-air.svelte';
  import { vault } from '$lib/storage/vault.svelte';
  import Tour from '$lib/tour/Tour.svelte';
  import TabBar from '$lib/ui/TabBar.svelte';
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();

  playStoredVoices();

  /** These fill the screen, and have their own way out. */
  const WITHOUT_TABS = ['/app/whisper/', '/app/add/'];

  let touring = $state(false);
  let tabBarHeight = $state(0);
  const tabbed = $derived(!onAir.now && !WITHOUT_TABS.includes(currentRoute()));
  const absent = $derived(vault.status.state === 'absent');
  const handOver = $derived(vault.records.get(HAND_OVER));

  $effect(() => {
    if (absent) touring = true;
  });
</script>

{#if absent || touring}
  <Tour ondone={() => (touring = false)} />
{:else if handOver}
  <HandedOver {...handOver} />
{:else}
  {#if tabbed}<UpdateNote /><EndedEarlyNote />{/if}
  <div style:--tab-bar="{tabbed ? tabBarHeight : 0}px">{@render children()}</div>
  {#if tabbed}<TabBar bind:height={tabBarHeight} />{/if}
{/if}

<style>
  div {
    padding-bottom: var(--tab-bar);
  }
</style>
