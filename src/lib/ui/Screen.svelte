<!-- One column: a bar with the way back and the languages, a title, and actions under the thumb. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import type { Route } from '$lib/platform/i18n/paths';
  import ActionBar from './ActionBar.svelte';
  import Button from './Button.svelte';
  import { focusAfterArrival } from './focus';
  import LanguageSwitch from './LanguageSwitch.svelte';
  import ReadPage from './voice/ReadPage.svelte';
  import Wordmark from './Wordmark.svelte';

  interface Props {
    title: string;
    /** For the tab and the browser's history, when `title` holds somebody's name. */
    tabTitle?: string;
    back?: Route;
    children: Snippet;
    /** Shown above the title. */
    above?: Snippet;
    actions?: Snippet;
  }

  let { title, tabTitle, back, children, above, actions }: Props = $props();
</script>

<svelte:head><title>{m.page_title({ title: tabTitle ?? title })}</title></svelte:head>

<div class="screen">
  <header class="row">
    {#if back}
      <Button icon={ArrowLeft} to={back} round>{m.back()}</Button>
    {:else}
      <Wordmark />
    {/if}
    <LanguageSwitch />
    <ReadPage />
  </header>
  <main class="stack">
    {@render above?.()}
    <h1 tabindex="-1" {@attach focusAfterArrival}>{title}</h1>
    {@render children()}
    {#if actions}<ActionBar>{@render actions()}</ActionBar>{/if}
  </main>
</div>

<style>
  .screen {
    display: flex;
    flex-direction: column;
    max-width: var(--column);
    min-height: calc(100dvh - var(--tab-bar, 0px));
    margin-inline: auto;
    padding: max(0.5rem, env(safe-area-inset-top)) var(--gutter) 0;
  }
  header {
    container-type: inline-size;
    gap: 0 2px;
  }
  header > :global(:first-child) {
    margin-inline-end: auto;
  }
  main {
    flex: 1;
    gap: 1.25rem;
    /* Clear of the Whisper button, which stands out of the tab bar. */
    padding-block: 1rem var(--screen-foot);
  }
  @container (width < 20rem) {
    header > :global(nav) {
      order: 1;
      width: 100%;
    }
  }
</style>
