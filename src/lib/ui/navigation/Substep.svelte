<!--
  Goes with a view that stands in for a screen at its address. It has an entry in the history, so
  that Back closes that view.
-->
<script lang="ts">
  import { onMount } from 'svelte';
  import { on } from 'svelte/events';
  import { pushState } from '$app/navigation';
  import { page } from '$app/state';
  import { currentRoute } from '$lib/platform/i18n/navigation';
  import { entryIndex } from './history-entry';

  let { onback }: { onback: () => void } = $props();

  onMount(() => {
    pushState(page.url, { isSubstep: true });
    const [own, route] = [entryIndex(), currentRoute()];
    const stopListening = on(window, 'popstate', () => entryIndex() < own && onback());
    return () => {
      stopListening();
      // It was closed in another way, and Back would next do nothing.
      if (entryIndex() === own && currentRoute() === route) history.back();
    };
  });
</script>
