<!--
  A seating plan as seen from above, with the front at the top. A seat grows with the room that it
  has. Where large text leaves no room for a row, the rows become a list.
-->
<script lang="ts">
  import { seatLabel } from '$lib/core/people/circles/seats';
  import type { PersonId } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { oneTabStop } from '$lib/ui/navigation/one-tab-stop';
  import { reachableWhileScrolling } from '$lib/ui/navigation/reachable-while-scrolling';
  import type { SeatingPlan } from './plan';
  import Seat from './Seat.svelte';
  import { seatNamesOf } from './seat-names';

  /** The most seats in a row whose names a phone can show at once. */
  const COLUMNS_ON_A_PHONE = 6;
  /** The most rows that a printed page can hold with each figure above its name. */
  const MOST_UPRIGHT_ROWS = 10;

  interface Props {
    plan: SeatingPlan;
    /** The person whose seat stands out. */
    marked?: PersonId;
    hidesNames?: boolean;
    /** Makes each seat a button. */
    onpick?: (seat: number) => void;
    /** The seat that the user has picked. */
    picked?: number;
    /** The seat that the next name will get. */
    next?: number;
  }
  let { plan, marked, hidesNames, onpick, picked, next }: Props = $props();

  const { shape, rows, columns } = $derived(plan.layout);
  const names = $derived(hidesNames ? undefined : seatNamesOf(plan));
  const markedRow = $derived(
    Math.floor(plan.seats.findIndex((person) => person && person.id === marked) / columns),
  );
  const isArranged = $derived(!!onpick);
  const scrolls = $derived(!hidesNames && columns > COLUMNS_ON_A_PHONE);
</script>

<div
  class={['map', { scrolls }]}
  role="group"
  aria-label={m.seats_title()}
  {@attach scrolls && !isArranged && reachableWhileScrolling}
>
  {#key `${rows}×${columns}`}<div
      class={['floor', shape]}
      style:--columns={columns}
      style:--rows={rows}
      {@attach isArranged && oneTabStop(columns)}
    >
      {#if shape === 'rows'}
        <p class="front soft" aria-hidden="true">{m.seats_front()}</p>
      {:else}
        <div class="top"></div>
      {/if}
      {#each { length: rows }, row}
        <div class={['line', { elsewhere: markedRow >= 0 && row !== markedRow }]}>
          {#if shape === 'rows'}
            <p class="number soft small" aria-hidden="true">{m.seats_row({ row: row + 1 })}</p>
          {/if}
          {#each { length: columns }, column}
            {const seat = $derived(row * columns + column)}
            {const person = $derived(plan.seats[seat])}
            <Seat
              label={seatLabel(plan.layout, seat)}
              {person}
              name={person && names?.get(person.id)}
              isMarked={!!person && person.id === marked}
              isPicked={seat === picked}
              isNext={seat === next}
              isSideways={shape === 'table' || rows > MOST_UPRIGHT_ROWS}
              onclick={onpick && (() => onpick(seat))}
            />
          {/each}
        </div>
      {/each}
    </div>{/key}
</div>

<style>
  .map {
    container: seat-map / inline-size;
  }
  .floor {
    --gap: clamp(2px, 0.9cqi, 10px);
    position: relative;
    display: grid;
    gap: calc(var(--gap) + 2px);
    margin-inline: auto;
  }
  .line {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: var(--gap);
  }
  .rows {
    max-width: calc(var(--columns) * 10rem);
  }
  @media screen {
    .scrolls {
      padding-block: 4px;
      overflow-x: auto;
    }
    @container seat-map (width >= 16rem) {
      .scrolls .floor {
        min-width: calc(var(--columns) * 3.5rem);
      }
    }
  }
  .front {
    width: 50%;
    margin-inline: auto;
    border: 1px solid var(--rule);
    border-radius: 4px 4px 12px 12px;
    background: var(--sunken);
    font-size: 0.8125rem;
    text-align: center;
  }
  .number {
    display: none;
  }
  .table {
    --top: clamp(20px, 11cqi, 120px);
    max-width: 44rem;
  }
  .table .line {
    column-gap: calc(var(--top) + 2 * var(--gap) + 6px);
  }
  .top {
    position: absolute;
    inset: 0 calc(50% - var(--top) / 2);
    border: 1.5px solid var(--edge);
    border-radius: var(--pill);
    background: var(--sunken);
  }
  @container seat-map (width < 16rem) {
    .rows .line {
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 4.25rem), 1fr));
    }
    .number {
      display: block;
      grid-column: 1 / -1;
    }
    .front {
      display: none;
    }
    /* The list is taller than the screen, so a card in Practice has only its own row above it. */
    .rows .elsewhere {
      display: none;
    }
  }
  /* The rows share the height of one page, which is less on US Letter than on A4. */
  @media print {
    .floor {
      --seat-height: min(36mm, calc(215mm / var(--rows) - 2mm));
      gap: 2mm;
      break-inside: avoid;
    }
  }
</style>
