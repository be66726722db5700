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

<section>
  <h2>
    <button type="button" aria-expanded={open} onclick={() => (open = !open)}>
      <Glyph aria-hidden="true" /><span>{title}</span><ChevronDown aria-hidden="true" />
    </button>
  </h2>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</section>

<style>
  section {
    border: 1px solid var(--rule);
    border-radius: var(--card-radius);
    background: var(--raised);
  }
  h2 {
    font-size: inherit;
  }
  button {
    display: flex;
    align-items: center;
    gap: 12px;
    width: 100%;
    min-height: 60px;
    padding: 0.5rem 18px;
    border: 0;
    border-radius: var(--card-radius);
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
    padding: 0 18px 1rem;
  }
</style>
