<!-- Reads the link that opened this page, and shows what it carries or what is wrong with it. -->
<script lang="ts" generics="K extends LinkKind">
  import { m } from '$lib/paraglide/messages';
  import { currentFragment, currentRoute } from '$lib/platform/i18n/navigation';
  import type { Route } from '$lib/platform/i18n/paths';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { onMount, type Snippet } from 'svelte';
  import { readLink } from './codec';
  import type { LinkKind, PayloadOf } from './payloads';
  import { PROBLEM_TEXT } from './problem-text';

  interface Props {
    kind: K;
    /** The title for the tab, and for a preview of the link, until the link has been read. */
    tabTitle?: string;
    back?: Route;
    children: Snippet<[PayloadOf<K>]>;
  }

  let { kind, tabTitle, back, children }: Props = $props();
  const link = $derived(`${currentRoute()}#${currentFragment()}`);
  const reading = $derived(readLink(link, [kind]));

  // The prerendered page has no fragment, and must not call the link incomplete.
  let started = $state(false);
  onMount(() => (started = true));
</script>

{#if !started}
  <Screen title={m.opening()} {tabTitle}><noscript><p>{m.needs_javascript()}</p></noscript></Screen>
{:else if reading.problem}
  <Screen title={m.link_not_opened()} {back}>
    <Notice tone="error">{PROBLEM_TEXT[reading.problem]()}</Notice>
  </Screen>
{:else}
  {#key link}{@render children(reading.payload)}{/key}
{/if}
