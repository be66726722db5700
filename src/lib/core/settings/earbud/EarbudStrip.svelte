<!-- The earbud check in one row, for above a camera that is already running. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Volume from '@lucide/svelte/icons/volume-2';
  import X from '@lucide/svelte/icons/x';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { takeFocus } from '$lib/ui/navigation/focus';
  import { EarbudTest } from './earbud-test.svelte';
  import { earbud } from './earbud.svelte';

  let { ondecline }: { ondecline: () => void } = $props();

  const test = new EarbudTest();

  function sayNo(): void {
    ondecline();
    void save(() => earbud.answer(false));
  }
</script>

<div role="group" aria-label={m.earbud_title()}>
  {#if test.state === 'played'}
    <p tabindex="-1" {@attach takeFocus}>{m.earbud_question()}</p>
    <Button icon={X} onclick={sayNo}>{m.no()}</Button>
    <Button icon={Check} tone="main" onclick={() => save(() => earbud.answer(true))}>
      {m.yes()}
    </Button>
  {:else}
    <p>{test.state === 'playing' ? m.earbud_test_line() : m.earbud_not_checked()}</p>
    <Button icon={Volume} tone="main" onclick={() => test.play()}>{m.earbud_play()}</Button>
    <Button icon={X} round onclick={ondecline}>{m.skip()}</Button>
  {/if}
</div>

<style>
  div {
    --control: var(--icon-control);
    display: flex;
    align-items: center;
    gap: 6px;
  }

  p {
    flex: 1 1 0;
    line-height: var(--heading-leading);
  }

  div > :global(.button:not(.round)) {
    gap: 4px;
    max-width: 50%;
    padding-inline: 10px;
  }
</style>
