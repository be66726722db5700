<!-- A small pill in a row of choices. With `to` it is a link, and with `pressed` it stays down. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Snippet } from 'svelte';
  import { pathTo, type Route } from '$lib/platform/i18n/paths';
  import type { Icon } from './icon';
  interface Props {
    children: Snippet;
    icon?: Icon;
    pressed?: boolean;
    to?: Route;
    onclick?: () => void;
  }
  let { children, icon, pressed, to, onclick }: Props = $props();

  const Glyph = $derived(pressed ? Check : icon);
</script>

{#snippet face()}
  {#if Glyph}
    <Glyph size={18} aria-hidden="true" />
  {/if}{@render children()}
{/snippet}

{#if to}
  <a class="chip small" href={pathTo(to)}>{@render face()}</a>
{:else}
  <button class="chip small" type="button" aria-pressed={pressed} {onclick}>
    {@render face()}
  </button>
{/if}

<style>
  .chip {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.35em;
    max-width: 100%;
    min-height: 44px;
    padding: 0 14px;
    border: 1px solid var(--outline);
    border-radius: var(--pill);
    background: none;
    color: inherit;
    text-decoration: none;
    cursor: pointer;
  }
  [aria-pressed='true'] {
    border-color: var(--indigo);
    background: var(--indigo-wash);
    box-shadow: inset 0 0 0 1px var(--indigo);
  }
  .chip > :global(svg) {
    color: var(--indigo);
  }
</style>
