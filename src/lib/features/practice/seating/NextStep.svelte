<!-- What can be done next with a plan: seat those who are left, change a seat, or practise. -->
<script lang="ts">
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import Repeat from '@lucide/svelte/icons/repeat';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import { seatLabel } from '$lib/core/people/circles/seats';
  import { fragmentForSeats } from '$lib/core/people/circles/selection';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import type { Arranging } from './arranging.svelte';
  import Unseated from './Unseated.svelte';

  let { arranging, group }: { arranging: Arranging; group: string | undefined } = $props();

  const { plan, picked, pickedPerson, target } = $derived(arranging);
  const isWaiting = $derived(plan.unseated.length > 0);
  const canFill = $derived(isWaiting && target !== undefined && !pickedPerson);

  const prompt = $derived.by(() => {
    if (pickedPerson) return m.seats_move_hint({ name: pickedPerson.name });
    if (target === undefined) return isWaiting ? m.seats_full() : m.seats_swap_hint();
    if (isWaiting) return m.seats_who({ seat: seatLabel(plan.layout, target) });
    return picked === undefined ? m.seats_swap_hint() : m.seats_bring_hint();
  });

  let promptLine = $state<HTMLElement>();

  /** Takes a step whose button may then be gone, so the focus moves to the prompt. */
  function take(step: () => void): void {
    promptLine?.focus({ preventScroll: true });
    step();
  }
</script>

<div class="head">
  <p class="small" tabindex="-1" bind:this={promptLine}>{prompt}</p>
  {#if pickedPerson}
    <Button icon={UserMinus} onclick={() => take(() => arranging.emptyPicked())}>
      {m.seats_empty_one()}
    </Button>
  {:else if canFill}
    <Button icon={ListOrdered} tone="main" onclick={() => take(() => arranging.fillTheRest())}>
      {m.seats_fill()}
    </Button>
  {:else if group !== undefined}
    <Button icon={Repeat} tone="main" to="/app/practice/#{fragmentForSeats(group)}">
      {m.seats_practise()}
    </Button>
  {/if}
</div>
{#if isWaiting}
  <Unseated
    {plan}
    onpick={(person) =>
      plan.unseated.length > 1
        ? arranging.pickName(person)
        : take(() => arranging.pickName(person))}
  />
{/if}

<style>
  .head {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 0.5rem;
    min-height: var(--control);
  }
  p {
    flex: 1 1 7rem;
    line-height: 1.3;
  }
</style>
