<!-- Puts the list of people beside a person's page, on a screen that is wide enough for both. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { m } from '$lib/paraglide/messages';
  import { currentFragment } from '$lib/platform/i18n/navigation';
  import Directory from './Directory.svelte';

  let { children }: { children: Snippet } = $props();

  const isWide = new MediaQuery('width >= 64rem');

  /** Keeps the open person's row in view. */
  function revealCurrent(pane: HTMLElement): void {
    if (!currentFragment()) return;
    void tick().then(() => {
      pane.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
    });
  }
</script>

<div class={{ both: isWide.current }}>
  {#if isWide.current}
    <aside aria-label={m.tab_people()} data-people-pane {@attach revealCurrent}>
      <Directory isBeside />
    </aside>
  {/if}
  <div>{@render children()}</div>
</div>

<style>
  .both {
    --pane-height: calc(100dvh - var(--tab-bar, 0px));
    display: grid;
    grid-template-columns: min(26rem, 38%) 1fr;
    max-width: var(--wide-column);
    margin-inline: auto;
  }
  aside {
    /* The pane ends above the tab bar, so nothing in it need make room for that. */
    --tab-bar: 0px;
    position: sticky;
    top: 0;
    display: flex;
    height: var(--pane-height);
    padding-inline: var(--gutter);
    border-inline-end: 1px solid var(--rule);
    overflow-y: auto;
    overscroll-behavior: contain;
    scroll-padding-bottom: 5rem;
  }
  aside > :global(*) {
    height: max-content;
    min-height: 100%;
    padding-block: 0.5rem 24px;
  }
</style>
