<!-- Chooses a plan's shape and size, and says beforehand who would lose their seat. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Eraser from '@lucide/svelte/icons/eraser';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { MOST_SEATS, type SeatLayout } from '$lib/core/people/circles/seats';
  import { m } from '$lib/paraglide/messages';
  import { formatList } from '$lib/platform/i18n/format';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Choice from '$lib/ui/forms/Choice.svelte';
  import Fader from '$lib/ui/forms/Fader.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import {
    FEWEST_AT_TABLE,
    FEWEST_COLUMNS,
    MOST_COLUMNS,
    mostRowsOf,
    rowsFor,
    seatCountOf,
    tableFor,
  } from './layout';
  import { unseatedBy } from './moves';
  import type { SeatingPlan } from './plan';

  interface Props {
    plan: SeatingPlan;
    onsave: (layout: SeatLayout) => void;
    onempty: () => void;
    onclose: () => void;
  }
  let { plan, onsave, onempty, onclose }: Props = $props();

  let layout = $state.raw(untrack(() => plan.layout));
  const losers = $derived(unseatedBy(plan, layout).map(({ name }) => name));
  const peopleCount = $derived(plan.seats.filter(Boolean).length + plan.unseated.length);

  function setShape(shape: SeatLayout['shape']): void {
    const count = seatCountOf(plan.layout);
    if (shape === plan.layout.shape) layout = plan.layout;
    else layout = shape === 'table' ? tableFor(count) : rowsFor(count);
  }

  /** The number of rows follows, so that there is still a seat for everybody. */
  function setColumns(columns: number): void {
    const rows = Math.min(Math.ceil(peopleCount / columns), mostRowsOf(columns));
    layout = { shape: 'rows', rows: Math.max(rows, 1), columns };
  }
</script>

<Dialog title={m.seats_layout()} {onclose}>
  <Choice
    label={m.seats_shape()}
    options={[
      { value: 'rows', label: m.seats_shape_rows() },
      { value: 'table', label: m.seats_shape_table() },
    ] as const}
    bind:value={() => layout.shape, setShape}
  />
  {#if layout.shape === 'rows'}
    <Fader
      label={m.seats_columns()}
      min={FEWEST_COLUMNS}
      max={MOST_COLUMNS}
      step={1}
      describe={String}
      bind:value={() => layout.columns, setColumns}
    />
    <Fader
      label={m.seats_rows()}
      min={1}
      max={mostRowsOf(layout.columns)}
      step={1}
      describe={String}
      bind:value={() => layout.rows, (rows) => (layout = { ...layout, rows })}
    />
  {:else}
    <Fader
      label={m.seats_count()}
      min={FEWEST_AT_TABLE}
      max={MOST_SEATS}
      step={2}
      describe={String}
      bind:value={() => seatCountOf(layout), (count) => (layout = tableFor(count))}
    />
  {/if}
  <p class="soft small" role="status">
    {m.seats_summary({ seats: seatCountOf(layout), people: peopleCount })}
  </p>
  {#if losers.length > 0}
    <Notice tone="news">{m.seats_would_lose({ names: formatList(losers) })}</Notice>
  {/if}
  <div class="pair">
    <Button icon={X} onclick={onclose}>{m.cancel()}</Button>
    <Button icon={Check} tone="main" onclick={() => onsave(layout)}>{m.save()}</Button>
  </div>
  {#if plan.seats.some(Boolean)}
    <Button icon={Eraser} tone="quiet" onclick={onempty}>{m.seats_empty_all()}</Button>
  {/if}
</Dialog>
