<!-- How the user says how a card went. After a wrong answer it can only have been missed. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Check from '@lucide/svelte/icons/check';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Rotate from '@lucide/svelte/icons/rotate-ccw';
  import { RATINGS, type Rating } from '$lib/core/people/tries';
  import { m } from '$lib/paraglide/messages';
  import ActionBar from '$lib/ui/ActionBar.svelte';
  import Button from '$lib/ui/Button.svelte';
  import type { GivenAnswer } from './sides';

  interface Props {
    guess: GivenAnswer;
    onrate: (rating: Rating) => void;
    /** The user says that what they typed was right after all. */
    onclaim: () => void;
  }
  let { guess, onrate, onclaim }: Props = $props();

  const BUTTONS = {
    missed: { icon: Rotate, label: m.practice_missed },
    effort: { icon: Hourglass, label: m.practice_effort },
    knew: { icon: Check, label: m.practice_knew },
  };
</script>

<ActionBar>
  {#if !guess.agreement || guess.agreement === 'right'}
    <div class="ratings" role="group" aria-label={m.practice_how()}>
      {#each RATINGS as rating (rating)}
        {const { icon, label } = $derived(BUTTONS[rating])}
        <Button {icon} onclick={() => onrate(rating)}>{label()}</Button>
      {/each}
    </div>
  {:else if guess.isTyped}
    {const tone = $derived(guess.agreement === 'close' ? 'plain' : 'main')}
    <Button icon={Rotate} {tone} onclick={() => onrate('missed')}>{m.practice_missed()}</Button>
    <Button icon={Check} onclick={onclaim}>{m.practice_was_right()}</Button>
  {:else}
    <Button icon={ArrowRight} tone="main" onclick={() => onrate('missed')}>
      {m.practice_next()}
    </Button>
  {/if}
</ActionBar>

<style>
  .ratings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
    gap: 8px;
  }
  .ratings :global(.button) {
    flex-direction: column;
    gap: 2px;
    padding: 8px 4px;
    border-radius: var(--card-radius);
    font-size: var(--text-small);
  }
</style>
