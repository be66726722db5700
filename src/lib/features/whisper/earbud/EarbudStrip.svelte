<!-- The earbud check in one row, for above a camera that is already running. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Ear from '@lucide/svelte/icons/ear';
  import X from '@lucide/svelte/icons/x';
  import { earbud } from '$lib/core/settings/earbud/earbud.svelte';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { takeFocus } from '$lib/ui/navigation/focus';
  import type { EarbudLink } from './earbud-link.svelte';

  let { link, ondecline }: { link: EarbudLink; ondecline: () => void } = $props();

  function skip(): void {
    link.send('stop');
    ondecline();
  }

  function sayNo(): void {
    skip();
    void save(() => earbud.answer(false));
  }
</script>

<div role="group" aria-label={m.earbud_title()}>
  {#if link.state === 'asking' || link.state === 'awaiting-press'}
    <p tabindex="-1" {@attach takeFocus}>{m.earbud_question()}</p>
    <Button icon={X} onclick={sayNo}>{m.no()}</Button>
    <Button icon={Check} tone="main" onclick={() => link.send('yes')}>{m.yes()}</Button>
  {:else}
    {#if link.state === 'unchecked'}
      <p>{m.earbud_not_checked()}</p>
      <Button icon={Ear} tone="main" onclick={() => link.send('test')}>{m.earbud_play()}</Button>
    {:else}
      <p>{m.earbud_test_line()}</p>
    {/if}
    <Button icon={X} tone="quiet" round onclick={skip}>{m.skip()}</Button>
  {/if}
</div>

<style>
  div {
    --control: 44px;
    display: flex;
    align-items: center;
    gap: 6px;
    width: 100%;
  }

  p {
    flex: 1 1 0;
    padding-inline-start: 6px;
  }

  div > :global(.button:not(.round)) {
    gap: 4px;
    max-width: 50%;
    padding: 0 12px 0 10px;
  }

  div > :global(.round) {
    margin-inline: -4px -6px;
    color: var(--ink-soft);
  }
</style>
