<!-- A line of chips without their pills, for actions that mustn't compete with the list. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    children: Snippet;
    /** Keeps to one line, which scrolls sideways. */
    scrolls?: boolean;
  }
  let { children, scrolls }: Props = $props();
</script>

<div class={scrolls ? 'chips' : 'row'}>{@render children()}</div>

<style>
  div {
    gap: 0 14px;
  }
  div > :global(.chip) {
    min-height: 40px;
    padding: 0;
    border: 0;
    border-radius: 8px;
    color: var(--indigo);
  }
  div > :global(.chip:hover) {
    text-decoration: underline;
  }
</style>
