<!-- The frame of the privacy, terms and safety pages. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { baseLocale, getLocale } from '$lib/paraglide/runtime';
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
  {#if getLocale() !== baseLocale}<p class="soft small">{m.machine_translated()}</p>{/if}
  {@render children()}
  <PolicyLinks />
</Screen>
