<!-- The screen of one seating plan: a group's, or with no group, today's. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import Printer from '@lucide/svelte/icons/printer';
  import { untrack } from 'svelte';
  import EmptyPeople from '$lib/core/people/display/EmptyPeople.svelte';
  import { m } from '$lib/paraglide/messages';
  import { formatList } from '$lib/platform/i18n/format';
  import { now } from '$lib/platform/time/clock';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { Arranging } from './arranging.svelte';
  import LayoutDialog from './LayoutDialog.svelte';
  import NextStep from './NextStep.svelte';
  import { groupGathering, todaysGathering } from './plan';
  import SeatMap from './SeatMap.svelte';

  /** The most names that a printed plan lists as having no seat. More wouldn't fit the page. */
  const MOST_UNSEATED_PRINTED = 10;

  let { group }: { group: string | undefined } = $props();

  const arranging = new Arranging(
    untrack(() => (group === undefined ? todaysGathering(now) : groupGathering(group))),
  );
  const { plan, picked, target } = $derived(arranging);
  const hasSitters = $derived(plan.seats.some(Boolean));
  let isChoosingLayout = $state(false);
  let panelHeight = $state(0);

  async function emptyAll(): Promise<void> {
    isChoosingLayout = false;
    const question = {
      title: m.seats_empty_all_title(),
      consequence: m.seats_empty_all_consequence(),
      action: m.seats_empty_all(),
      icon: Eraser,
    };
    if (await confirmFirst(question)) arranging.emptyAll();
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (arranging.picked = undefined)} />

<Screen
  title={group ?? m.room_title()}
  tabTitle={m.seats_title()}
  back={group === undefined ? '/app/today/' : '/app/'}
  dense
  wide
>
  {#if !hasSitters && plan.unseated.length === 0}
    <EmptyPeople text={group === undefined ? m.today_empty() : m.seats_no_group()} />
  {:else}
    <div class="seating" style:--panel="{panelHeight}px">
      <div class="tools row">
        <Button icon={LayoutGrid} tone="quiet" onclick={() => (isChoosingLayout = true)}>
          {m.seats_layout()}
        </Button>
        {#if hasSitters}
          <Button icon={Printer} tone="quiet" onclick={() => print()}>{m.seats_print()}</Button>
        {/if}
      </div>
      <div class="sheet">
        <SeatMap
          {plan}
          {picked}
          next={plan.unseated.length > 0 && picked === undefined ? target : undefined}
          onpick={(seat) => arranging.pickSeat(seat)}
        />
        {#if group === undefined}<p class="until soft small">{m.room_hint()}</p>{/if}
        {#if plan.unseated.length > 0 && plan.unseated.length <= MOST_UNSEATED_PRINTED}
          <p class="left-out small">
            {m.seats_unseated()}: {formatList(plan.unseated.map(({ name }) => name))}
          </p>
        {/if}
      </div>
      <div class="panel" bind:offsetHeight={panelHeight}>
        <NextStep {arranging} {group} />
      </div>
    </div>
    <p class="unseen" role="status">{arranging.news()}</p>
  {/if}
</Screen>

{#if isChoosingLayout}
  <LayoutDialog
    {plan}
    onsave={(layout) => {
      isChoosingLayout = false;
      arranging.setLayout(layout);
    }}
    onempty={emptyAll}
    onclose={() => (isChoosingLayout = false)}
  />
{/if}

<style>
  .seating {
    container: seating / inline-size;
    display: flex;
    flex: 1;
    flex-direction: column;
    margin-block: 0 calc(-1 * var(--screen-foot));
  }
  .tools {
    gap: 0;
    margin-inline: -12px;
  }
  /* On a phone, the seats need the margins too. */
  .sheet {
    margin: 0 calc(6px - var(--gutter)) 0.75rem;
  }
  .until {
    margin-top: 0.5rem;
    text-align: center;
  }
  .left-out {
    display: none;
  }
  .panel {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    margin: auto calc(-1 * var(--gutter)) 0;
    padding: 0.625rem var(--gutter) 24px;
    border-top: 1px solid var(--rule);
    background: var(--ground);
  }
  /* The panel stays under the thumb, unless large text would make it fill the screen. */
  @container seating (width >= 16rem) {
    .sheet {
      --covered: calc(var(--panel) - 6rem);
    }
    .panel {
      position: sticky;
      bottom: var(--tab-bar, 0);
      max-height: 36dvh;
    }
  }
  /* On a laptop the panel stands beside the seats. */
  @media screen and (width >= 56rem) {
    .seating {
      display: grid;
      grid-template: 'sheet tools' auto 'sheet panel' 1fr / 1fr 19rem;
      column-gap: 2rem;
    }
    .tools {
      grid-area: tools;
    }
    .sheet {
      --covered: 0;
      grid-area: sheet;
      margin: 0.5rem 0 1.5rem;
    }
    .panel {
      position: sticky;
      top: 0.5rem;
      bottom: auto;
      grid-area: panel;
      align-self: start;
      max-height: calc(100dvh - var(--tab-bar, 0px) - 8rem);
      margin: 0;
      padding-inline: 0;
    }
  }
  @media print {
    .tools,
    .panel,
    .until,
    :global(body:has(.seating) :is(header :is(a, button), nav)) {
      display: none !important;
    }
    :global(:root:has(.seating)) {
      color-scheme: light !important;
      background: none;
      font-size: 100% !important;
    }
    .seating,
    .sheet {
      margin: 0;
    }
    .left-out {
      display: block;
      margin-top: 2mm;
    }
  }
</style>
