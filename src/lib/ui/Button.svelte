<!-- A pill with an icon and a label. With `to` it is a link. -->
<script lang="ts">
  import { pathTo, type Route } from '$lib/platform/i18n/paths';
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import type { Icon } from './icon';

  interface Props extends HTMLAttributes<HTMLElement> {
    icon: Icon;
    children: Snippet;
    /** Only `main` is filled, and a screen has one. `plain` is an outline, and `quiet` has none. */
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
  <Glyph size={round ? 22 : 20} aria-hidden="true" />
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
    gap: 0.5em;
    min-height: var(--control);
    padding: 0.4em min(1.1em, 18px);
    border: 1px solid var(--outline);
    border-radius: var(--pill);
    background: none;
    color: var(--ink);
    /* Where the words around it are small, so are its own. */
    font: 550 min(1em, var(--text-control)) / var(--heading-leading) var(--heading-font);
    text-decoration: none;
    text-wrap: balance;
    word-spacing: 0.06em;
    cursor: pointer;
    touch-action: manipulation;
    transition: translate 80ms;
  }
  .plain > :global(svg) {
    color: var(--indigo);
  }
  .button:active {
    box-shadow: var(--milled);
    translate: 0 1px;
  }
  .main {
    border-color: transparent;
    background: var(--indigo);
    box-shadow: var(--machined);
    color: var(--on-indigo);
    font-size: min(1em, var(--text-body));
    font-weight: 600;
  }
  .quiet {
    padding-inline: 10px;
    border-color: transparent;
    color: var(--indigo);
  }
  .danger {
    color: var(--madder);
  }
  .button:disabled {
    border: 1px dashed var(--edge);
    background: none;
    box-shadow: none;
    color: var(--ink-soft);
    cursor: not-allowed;
  }
  .button:disabled > :global(svg) {
    color: inherit;
  }
  .round[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  /* In a column only the main button takes the whole width, unless the column asks otherwise. */
  :global(:where(.stack, .stack > form, .stack > .extra)) > .button:where(:not(.main, .round)) {
    width: var(--button-width, fit-content);
  }
  .round {
    flex: none;
    width: var(--icon-control);
    height: var(--icon-control);
    min-height: 0;
    padding: 0;
  }
  @media (hover: hover) {
    .button:where(:hover:not(.main, :disabled)) {
      background: var(--indigo-wash);
    }
  }
</style>
