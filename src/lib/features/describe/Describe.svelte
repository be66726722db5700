<!-- "Describe them": goes through the people whom a fragment picks, one name at a time. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import { onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Finished from './Finished.svelte';
  import JumpDialog from './JumpDialog.svelte';
  import { Queue } from './queue.svelte';
  import { ClassSheet } from './class-sheet.svelte';
  import SheetPanel from './SheetPanel.svelte';
  import Description from './Description.svelte';

  /** Key the component by its fragment. */
  let { fragment }: { fragment: string } = $props();

  /** With large text the picture and its buttons can be taller than this, and then scroll away. */
  const MOST_PINNED = 0.4;

  /** The figure is large on a screen of this height, unless the picture above needs the room. */
  const TALL_SCREEN = 780;
  const FIGURE_SIZE = { small: 64, large: 112 };

  const queue = new Queue(untrack(() => fragment));
  const sheet = new ClassSheet();
  const laptop = new MediaQuery('min-width: 56rem');

  let isJumping = $state(false);
  let sheetHeight = $state(0);
  let screenHeight = $state(0);

  const person = $derived(queue.current);
  const place = $derived(m.describe_place({ at: queue.position + 1, total: queue.people.length }));
  const isBeside = $derived(!!sheet.picture && laptop.current);
  const isPinned = $derived(
    !!sheet.picture && !isBeside && sheetHeight < MOST_PINNED * screenHeight,
  );
  const hasRoom = $derived(isBeside || (!sheet.picture && screenHeight >= TALL_SCREEN));
  const figureSize = $derived(hasRoom ? FIGURE_SIZE.large : FIGURE_SIZE.small);

  // The first name is bookmarked too, or a tap on it would send it to the back at the next visit.
  onMount(() => {
    if (person) queue.goTo(queue.position);
  });

  function step(by: number): void {
    if (queue.position + by < 0) return;
    queue.goTo(queue.position + by);
    scrollTo(0, 0);
  }
</script>

<svelte:window bind:innerHeight={screenHeight} />

{#if person}
  <div class={['describing', { beside: isBeside, pinned: isPinned }]}>
    <Form onsubmit={() => step(1)}>
      <Screen title={m.describe_title()} back="/app/" dense wide={isBeside}>
        <p class="unseen" role="status" data-unread>{person.name}, {place}</p>
        <div class="desk" style:--pinned-above="{isPinned ? sheetHeight : 0}px">
          <div class="sheet" bind:offsetHeight={sheetHeight}><SheetPanel {sheet} {isBeside} /></div>
          {#key person.id}<Description {person} people={queue.people} {figureSize} />{/key}
        </div>
        {#snippet actions()}
          <div class="row steps" data-quick-taps>
            <!-- A `disabled` button would drop the focus on reaching the first name. -->
            <Button
              icon={ChevronLeft}
              round
              aria-disabled={queue.position === 0}
              onclick={() => step(-1)}
            >
              {m.describe_previous()}
            </Button>
            <Button
              icon={LayoutGrid}
              tone="quiet"
              aria-haspopup="dialog"
              onclick={() => (isJumping = true)}
            >
              {place}
            </Button>
            <Button icon={queue.isAtLast ? Check : ChevronRight} tone="main" type="submit">
              {queue.isAtLast ? m.describe_finish() : m.describe_next()}
            </Button>
          </div>
        {/snippet}
      </Screen>
    </Form>
  </div>
  {#if isJumping}<JumpDialog {queue} onclose={() => (isJumping = false)} />{/if}
{:else if queue.people.length > 0}
  <Finished {queue} {fragment} />
{:else}
  <Screen title={m.describe_title()} back="/app/"><p>{m.describe_nobody()}</p></Screen>
{/if}

<style>
  .describing {
    --screen-foot: 0.75rem;
    --chips-width: 26rem;
  }
  .desk {
    display: flex;
    flex-direction: column;
    gap: 4px;
  }
  /* A control that takes the focus comes out from under the picture and the name. */
  .desk :global(:is(button, input, select)) {
    scroll-margin-top: calc(var(--pinned-above) + 7.5rem);
  }
  .beside {
    --actions-width: var(--wide-column);
  }
  .beside .desk {
    display: grid;
    grid-template-columns: 1fr var(--chips-width);
    align-items: start;
    gap: 2rem;
  }
  .pinned .sheet,
  .beside .sheet {
    position: sticky;
    top: 0;
    z-index: 2;
    margin-inline: -8px;
    padding-inline: 8px;
    background: var(--ground);
  }
  .beside .steps {
    max-width: var(--chips-width);
    margin-inline-start: auto;
  }
  .steps > :global(:last-child) {
    flex: 1 1 auto;
  }
</style>
