<!--
  The layout of the screens that need the vault. On a first run the tour stands in, and then gives
  way to the screen asked for.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { HAND_OVER } from '$lib/features/consent/hand-over';
  import EndedEarlyNote from '$lib/features/notes/EndedEarlyNote.svelte';
  import { recordingState } from '$lib/features/notes/recording/recording-state.svelte';
  import Tour from '$lib/features/welcome/tour/Tour.svelte';
  import { UNFINISHED_TOUR } from '$lib/features/welcome/tour/unfinished';
  import { getLocale } from '$lib/paraglide/runtime';
  import { currentRoute } from '$lib/platform/i18n/navigation';
  import { savePageSettings } from '$lib/platform/i18n/page-settings';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import InsideApp from '$lib/ui/navigation/InsideApp.svelte';
  import TabBar from '$lib/ui/navigation/TabBar.svelte';
  import UpdateNote from '$lib/ui/UpdateNote.svelte';

  let { children }: { children: Snippet } = $props();

  /** The routes with no tab bar. They fill the screen, and have their own way out. */
  const WITHOUT_TABS = ['/app/whisper/', '/app/add/', '/app/describe/'];

  let touring = $state(false);
  let tabBarHeight = $state(0);
  const tabbed = $derived(!recordingState.isRecording && !WITHOUT_TABS.includes(currentRoute()));
  const absent = $derived(vault.status.state === 'absent');
  const isUnfinished = $derived(!!vault.records.entry(UNFINISHED_TOUR));
  const handOver = $derived(vault.records.get(HAND_OVER));

  $effect(() => {
    if (absent || isUnfinished) touring = true;
  });

  $effect(() => {
    if (!absent && !handOver) savePageSettings({ usedIn: getLocale() });
  });
</script>

{#if absent || isUnfinished || touring}
  <Tour ondone={() => (touring = false)} />
{:else if handOver}
  {#await import('$lib/features/consent/HandedOver.svelte') then { default: HandedOver }}
    <HandedOver {...handOver} />
  {/await}
{:else}
  {#if tabbed}<UpdateNote /><EndedEarlyNote />{/if}
  <div style:--tab-bar="{tabbed ? tabBarHeight : 0}px">
    <InsideApp>{@render children()}</InsideApp>
  </div>
  {#if tabbed}<TabBar bind:height={tabBarHeight} />{/if}
{/if}

<style>
  div {
    padding-bottom: var(--tab-bar);
  }
</style>
