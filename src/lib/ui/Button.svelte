<!-- A pill with an icon and a label. With `to` it is a link. -->
<script lang="ts">
  import { pathTo, type Route } from '$lib/platform/i18n/paths';
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import type { Icon } from './icon';

  interface Props extends HTMLAttributes<HTMLElement> {
    icon: Icon;
    children: Snippet;
    /** One `main` button to a screen. */
    tone?: 'main' | 'plain' | 'quiet' | 'danger';
    to?: Route;
    type?: 'button' | 'submit';
    disabled?: boolean;
    /** Shows the icon alone, and keeps the label for screen readers. */
    round?: boolean;
  }

  let {
    icon: Glyph,
    children,
    tone = 'plain',
    to,
    type = 'button',
    disabled,
    round,
    ...rest
  }: Props = $props();
</script>

{#snippet face()}
  <Glyph size={22} aria-hidden="true" />
  <span class={{ unseen: round }}>{@render children()}</span>
{/snippet}

{#if to}
  <a class={['button', tone, { round }]} href={pathTo(to)} {...rest}>{@render face()}</a>
{:else}
  <button class={['button', tone, { round }]} {type} {disabled} {...rest}>{@render face()}</button>
{/if}

<style>
  .button {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.55em;
    min-height: var(--control);
    padding: 0.4em min(1.2em, 20px);
    border: 1.5px solid var(--edge);
    border-radius: var(--pill);
    background: var(--raised);
    box-shadow: var(--machined);
    color: var(--ink);
    font-family: var(--heading-font);
    font-weight: 600;
    line-height: var(--heading-leading);
    text-decoration: none;
    text-wrap: balance;
    cursor: pointer;
    touch-action: manipulation;
    transition: translate 80ms;
  }
  .button:hover {
    border-color: var(--ink);
  }
  .button:active {
    box-shadow: var(--milled);
    translate: 0 1px;
  }
  .button:disabled {
    border-style: dashed;
    border-color: var(--edge);
    background: none;
    box-shadow: none;
    color: var(--ink-soft);
    cursor: not-allowed;
  }
  .main {
    border-color: transparent;
    background: var(--indigo);
    color: var(--on-indigo);
  }
  .quiet {
    border-color: transparent;
    background: none;
    box-shadow: none;
    color: var(--indigo);
  }
  .danger {
    border-color: var(--madder);
    color: var(--madder);
  }
  .round {
    flex: none;
    width: var(--icon-control);
    height: var(--icon-control);
    min-height: 0;
    padding: 0;
  }
</style>
