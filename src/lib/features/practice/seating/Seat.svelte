<!-- One seat of a plan, with the figure and name of whoever sits there. -->
<script lang="ts">
  import { inTodaysClothes } from '$lib/core/people/day-plan';
  import Avatar from '$lib/core/people/display/Avatar.svelte';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import type { SeatName } from './seat-names';
  import { widestWordIn } from './word-width';

  interface Props {
    /** Where the seat is, in words. */
    label: string;
    person: Person | undefined;
    /** Without it, the seat gives no name away. */
    name: SeatName | undefined;
    isMarked: boolean;
    isPicked: boolean;
    isNext: boolean;
    /** Puts the figure beside the name, where the seat is wide enough. */
    isSideways: boolean;
    onclick: (() => void) | undefined;
  }
  let { label, person, name, isMarked, isPicked, isNext, isSideways, onclick }: Props = $props();

  const spoken = $derived.by(() => {
    if (!person) return `${label}: ${m.seats_empty()}`;
    const who = name ? [person.name, name.detail].filter(Boolean).join(', ') : m.seats_taken();
    return [`${label}: ${who}`, isMarked && m.seats_marked()].filter(Boolean).join(', ');
  });

  function revealWhenWanted(seat: HTMLElement): void {
    if (isNext || isMarked) seat.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
</script>

{#snippet face()}
  <span class="sitter" aria-hidden="true">
    {#if person}
      <span class="figure">
        <Avatar person={inTodaysClothes(person)} unnamed={!name} figureOnly={!name} />
      </span>
      {#if name}
        <span class="words" lang={languageOf(person.name)}>
          <span class="name short" style:--ems={widestWordIn(name.short)}>{name.short}</span>
          <span class="name whole" style:--ems={widestWordIn(person.name)}>{person.name}</span>
          {#if name.detail}
            <span
              class="soft detail"
              lang={languageOf(name.detail)}
              style:--ems={widestWordIn(name.detail)}
            >
              {name.detail}
            </span>
          {/if}
        </span>
      {:else if isMarked}
        <span class="name">?</span>
      {/if}
    {/if}
  </span>
{/snippet}

<svelte:element
  this={onclick ? 'button' : 'div'}
  class={[
    'seat',
    { empty: !person, chosen: isMarked || isPicked, next: isNext, sideways: isSideways },
  ]}
  type={onclick && 'button'}
  role={onclick ? 'button' : undefined}
  aria-pressed={onclick && isPicked}
  aria-current={isMarked || undefined}
  {onclick}
  {@attach revealWhenWanted}
>
  <span class="unseen">{spoken}</span>
  {@render face()}
</svelte:element>

<style>
  .seat {
    container: seat / inline-size;
    position: relative;
    display: grid;
    padding: 0;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--raised);
    scroll-margin-bottom: var(--covered, 0);
  }
  button.seat {
    cursor: pointer;
  }
  .empty {
    border: 1px dashed var(--edge);
    background: none;
  }
  .next {
    border-color: var(--indigo);
    outline: 2px dashed var(--indigo);
    outline-offset: -2px;
    background: var(--indigo-wash);
  }
  .chosen {
    border: 1px solid var(--indigo);
    outline: 3px solid var(--indigo);
    outline-offset: -2px;
    background: var(--indigo-wash);
  }
  .seat:focus-visible {
    outline: 3px solid var(--ink);
    outline-offset: 1px;
  }
  .sitter {
    --figure: clamp(28px, 72cqi, 68px);
    --line: calc(100cqi - 2px);
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 2px;
    min-height: calc(var(--figure) + 1.6rem);
    padding: clamp(3px, 5cqi, 8px) 0 3px;
    text-align: center;
  }
  .figure {
    display: contents;
  }
  .seat .sitter .figure > :global(*) {
    --size: var(--figure);
  }
  .words {
    display: grid;
    margin-block: auto;
  }
  /* The type shrinks until the widest word fits. */
  .words > * {
    font-size: clamp(0.5625rem, calc(var(--line) / var(--ems)), var(--largest));
    hyphens: auto;
  }
  .name {
    --largest: clamp(0.8125rem, 15cqi, 1.0625rem);
  }
  .detail {
    --largest: clamp(0.6875rem, 11cqi, 0.875rem);
    line-height: 1.2;
  }
  .whole {
    display: none;
  }
  @container seat (width >= 5.5rem) {
    .short {
      display: none;
    }
    .whole {
      display: block;
    }
    .sideways .sitter {
      --figure: clamp(40px, 22cqi, 56px);
      --line: calc(100cqi - var(--figure) - 18px);
      flex-direction: row;
      gap: 6px;
      min-height: calc(var(--figure) + 10px);
      padding: 4px 5px;
      text-align: start;
    }
    .sideways .name {
      --largest: 1rem;
    }
  }
  @media print {
    .seat {
      height: var(--seat-height);
      overflow: hidden;
      border-color: var(--edge);
      outline: none;
      background: none;
    }
    .seat .sitter {
      --figure: min(68px, 62cqi, calc(var(--seat-height) - 11mm));
      min-height: 0;
    }
    .seat.sideways .sitter {
      --figure: min(56px, calc(var(--seat-height) - 1mm));
      min-height: 0;
      padding-block: 0;
    }
  }
</style>
