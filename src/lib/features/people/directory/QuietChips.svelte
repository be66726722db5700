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
  /* With no pill to be cut by the screen's edge, the fade shows that the line goes on. */
  .chips {
    padding-inline-end: 2.5rem;
    mask-image: linear-gradient(to left, transparent, black 2.5rem);
  }
  div > :global(.chip) {
    min-height: 40px;
    padding: 0;
    border: 0;
    border-radius: 8px;
    color: var(--indigo);
    text-align: start;
  }
  @media (hover: hover) {
    div > :global(.chip:hover) {
      text-decoration: underline;
    }
  }
</style>
