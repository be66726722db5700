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
  .actions {
    display: grid;
    gap: 0.625rem;
    padding: 0.75rem var(--gutter) max(24px, env(safe-area-inset-bottom));
    background: var(--ground);
  }
  .pinned {
    position: fixed;
    inset: auto 0 var(--tab-bar, 0);
    z-index: 2;
    max-width: var(--column);
    margin-inline: auto;
  }
</style>
