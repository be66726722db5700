<!--
  A part of a screen that is one tap away. While closed it renders nothing, however long it is.
-->
<script lang="ts">
  import type { Icon } from '$lib/ui/icon';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    icon: Icon;
    open?: boolean;
    children: Snippet;
  }

  let { title, icon: Glyph, open = $bindable(false), children }: Props = $props();
</script>

<section class={['collapsible', { open }]}>
  <h2>
    <button type="button" aria-expanded={open} onclick={() => (open = !open)}>
      <Glyph aria-hidden="true" /><span>{title}</span><ChevronDown aria-hidden="true" />
    </button>
  </h2>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</section>

<style>
  section {
    border-top: 1px solid var(--rule);
  }
  /* Several in a row make one list, with no gaps between them. */
  :global(.stack > .collapsible:not(.open)) + section {
    margin-top: -1rem;
  }
  h2 {
    font-size: var(--text-control);
    font-weight: 600;
  }
  button {
    display: flex;
    align-items: center;
    gap: 12px;
    width: 100%;
    min-height: 56px;
    padding: 0.5rem 2px;
    border: 0;
    border-radius: 8px;
    background: none;
    text-align: start;
    cursor: pointer;
  }
  button :global(svg) {
    color: var(--indigo);
  }
  [aria-expanded='true'] :global(svg:last-child) {
    rotate: 180deg;
  }
  span {
    flex: 1;
  }
  div {
    padding-top: 0.25rem;
  }
</style>
