<!-- A few cards, one at a time. A missed one comes once more at the end. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Person } from '$lib/core/people/person';
  import type { Rating } from '$lib/core/people/tries';
  import { m } from '$lib/paraglide/messages';
  import { hush } from '$lib/platform/device/sound/sound-queue';
  import type { Day } from '$lib/platform/time/day';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import type { PracticeCard } from './cards';
  import LastDue from './LastDue.svelte';
  import { triesOf } from './log';
  import { dueDay } from './schedule';
  import Turn from './Turn.svelte';

  interface Props {
    ids: readonly string[];
    cards: readonly PracticeCard[];
    people: readonly Person[];
    lastDue: Day | undefined;
    onend: () => void;
  }

  let { ids, cards, people, lastDue = $bindable(), onend }: Props = $props();
  let repeats = $state.raw<string[]>([]);
  let reached = $state(0);

  const byId = $derived(new Map(cards.map((card) => [card.id, card])));
  const order = $derived([...ids, ...repeats].map((id) => byId.get(id)));
  /** The position of the current card. It passes over any card that was removed in another tab. */
  const place = $derived(order.findIndex((card, index) => card && index >= reached));
  const card = $derived(order[place]);

  function moveOn(id: string, rating: Rating): void {
    hush();
    lastDue = dueDay(triesOf(id));
    reached = place + 1;
    if (rating === 'missed' && !repeats.includes(id)) repeats = [...repeats, id];
  }

  $effect(() => {
    if (!card) onend();
  });
</script>

<Screen title={m.practice_title()}>
  <div class="row">
    <p class="soft">
      {place < ids.length
        ? m.practice_card_of({ card: place + 1, total: ids.length })
        : m.practice_once_more()}
    </p>
    <Button icon={X} tone="quiet" onclick={onend}>{m.practice_stop()}</Button>
  </div>
  <LastDue day={lastDue} />
  {#if card}
    {#key place}<Turn {card} {people} ondone={(rating) => moveOn(card.id, rating)} />{/key}
  {/if}
</Screen>

<style>
  .row {
    justify-content: space-between;
    margin-block: -1.25rem -0.75rem;
  }
</style>
