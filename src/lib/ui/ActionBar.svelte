<!--
  Keeps a screen's actions under the thumb, unless large text would make them fill the screen.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const MOST_OF_SCREEN = 0.3;

  let { children }: { children: Snippet } = $props();
  let height = $state(0);
  let screenHeight = $state(0);
  const pinned = $derived(height > 0 && height < screenHeight * MOST_OF_SCREEN);
</script>

<svelte:window bind:innerHeight={screenHeight} />

<div class="room" style:height={pinned ? `${height}px` : undefined}>
  <div class={['actions', { pinned }]} bind:offsetHeight={height}>{@render children()}</div>
</div>

<style>
  .room {
    margin: auto calc(-1 * var(--gutter)) calc(-1 * var(--screen-foot));
  }
  /* The actions keep to one column, however wide the screen, unless it asks otherwise. */
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    padding-block: 0.625rem max(var(--screen-foot), env(safe-area-inset-bottom));
    padding-inline: calc(var(--gutter) + max(0px, 100% - var(--actions-width, var(--column))) / 2);
    background: var(--ground);
  }
  /* Buttons share a line while they fit, and anything else has its own. */
  .actions > :global(:not(.button)) {
    flex: 1 1 100%;
  }
  .actions > :global(.button:not(.round)) {
    flex: 1 1 auto;
  }
  .pinned {
    position: fixed;
    inset: auto 0 var(--tab-bar, 0);
    z-index: 2;
  }
</style>
