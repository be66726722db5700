<!--
  One column: a bar with the way back and the languages, a title, and actions under the thumb.
-->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { hasContext, type Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import type { Route } from '$lib/platform/i18n/paths';
  import ActionBar from './ActionBar.svelte';
  import Button from './Button.svelte';
  import { focusAfterArrival } from './navigation/focus';
  import { INSIDE_APP } from './navigation/InsideApp.svelte';
  import LanguageButton from './navigation/LanguageButton.svelte';
  import LanguageSwitch from './navigation/LanguageSwitch.svelte';
  import { returnToOrigin } from './navigation/way-back.svelte';
  import ReadPage from './voice/ReadPage.svelte';
  import Wordmark from './Wordmark.svelte';

  interface Props {
    title: string;
    /** For the tab and the browser's history, when `title` holds somebody's name. */
    tabTitle?: string;
    /**
     * Shows a Back arrow. It returns to where the user came from, and to this if they came from
     * nowhere.
     */
    back?: Route;
    /** The arrow always leads to `back`, which is the step before this one. */
    isStep?: boolean;
    children?: Snippet;
    /** For a long list: the title stands in the bar, and the gaps are small. */
    dense?: boolean;
    /** On a laptop it takes the window's width, for content that lays itself out in columns. */
    wide?: boolean;
    /** Shown above the title. */
    above?: Snippet;
    actions?: Snippet;
  }

  let { title, tabTitle, back, isStep, dense, wide, children, above, actions }: Props = $props();

  const isInsideApp = hasContext(INSIDE_APP);
</script>

<svelte:head><title>{m.page_title({ title: tabTitle ?? title })}</title></svelte:head>

{#snippet heading()}<h1 tabindex="-1" {@attach focusAfterArrival}>{title}</h1>{/snippet}

<div class={['screen', { dense, wide }]}>
  <header class="row">
    {#if back}
      <Button
        icon={ArrowLeft}
        tone="quiet"
        to={back}
        onclick={isStep ? undefined : returnToOrigin}
        round
      >
        {m.back()}
      </Button>
    {/if}
    <div class="lead">
      {#if dense}{@render heading()}{:else if !back}<Wordmark />{/if}
    </div>
    {#if isInsideApp}<LanguageButton />{:else}<LanguageSwitch />{/if}
    <ReadPage />
  </header>
  <main class="stack">
    {@render above?.()}
    {#if !dense}{@render heading()}{/if}
    {@render children?.()}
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
    padding: max(0.25rem, env(safe-area-inset-top)) var(--gutter) 0;
  }
  .wide {
    max-width: var(--wide-column);
  }
  /* The bar's buttons have no outline, so it is their icons that line up with the text below. */
  header {
    container-type: inline-size;
    gap: 0;
    margin-inline: -12px;
  }
  .lead {
    display: flex;
    flex: 1 1 0;
    min-width: min-content;
  }
  .lead:first-child {
    padding-inline-start: 12px;
  }
  h1 {
    font-size: 1.75rem;
  }
  .dense h1 {
    /* It shares the bar with up to three buttons, however large the text is set. */
    font-size: min(1.5rem, 12vw);
  }
  main {
    flex: 1;
    /* Clear of the Whisper button, which stands out of the tab bar. */
    padding-block: 0.25rem var(--screen-foot);
  }
  .dense main {
    gap: 0.5rem;
    padding-top: 0;
  }
  @container (width < 21.5rem) {
    header > :global(nav) {
      order: 1;
      width: 100%;
      padding-inline: 12px;
    }
  }
</style>
