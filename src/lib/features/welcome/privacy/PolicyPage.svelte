<!-- The frame of the privacy, terms and safety pages. -->
<script lang="ts">
  import MachineTranslated from '$lib/ui/MachineTranslated.svelte';
  import PageHead from '$lib/ui/PageHead.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import type { Snippet } from 'svelte';
  import PolicyLinks from './PolicyLinks.svelte';

  let { title, summary, children }: { title: string; summary: string; children: Snippet } =
    $props();
</script>

<PageHead {title} description={summary} />

<Screen {title} back="/">
  <p>{summary}</p>
  <MachineTranslated />
  {@render children()}
  <PolicyLinks />
</Screen>
