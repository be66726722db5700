<!-- Lists a helper's cards, for the user to add one of their people or all of them. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Merge from '@lucide/svelte/icons/merge';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Users from '@lucide/svelte/icons/users';
  import type { Snippet } from 'svelte';
  import type { HelperCard } from '$lib/core/links/payloads';
  import { routeTo } from '$lib/core/people/drafts/steps';
  import type { ListedPerson } from '$lib/core/people/listed-person';
  import { everybody } from '$lib/core/people/people';
  import { fold } from '$lib/core/words/fold';
  import { m } from '$lib/paraglide/messages';
  import { go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { keepForLater, listedFromCards, startFromCard, stateOf } from './cards';
  import CardView from './CardView.svelte';

  let {
    cards,
    onaddall,
    more,
  }: {
    cards: readonly HelperCard[];
    onaddall: (people: ListedPerson[]) => void;
    more?: Snippet<[HelperCard]>;
  } = $props();

  const free = $derived(listedFromCards(vault.records, cards));
  const namesInHalo = $derived(
    new Set(everybody().flatMap(({ name, sample }) => (sample ? [] : fold(name)))),
  );

  /** Leads to the list's preview, which shows who that is and asks if it is the same person. */
  async function join(card: HelperCard): Promise<void> {
    await keepForLater(cards);
    onaddall(listedFromCards(vault.records, [card]));
  }

  async function start(card: HelperCard): Promise<void> {
    const id = await startFromCard(card, cards);
    if (id) await go(routeTo(id, 'name'));
  }
</script>

{#if free.length > 0}
  <Button icon={Users} tone="main" onclick={() => onaddall(free)}>
    {m.cards_add_all()}
  </Button>
{/if}
<ul class="stack">
  {#each cards as card (card.token)}
    <CardView {card} all={cards}>
      {const state = $derived(stateOf(vault.records, card))}
      {#if state === 'used'}
        <Notice icon={Check}>{m.card_used()}</Notice>
      {:else if state === 'refused'}
        <Notice>{m.card_refused()}</Notice>
      {:else}
        {#if namesInHalo.has(fold(card.name))}
          <Button icon={Merge} onclick={() => save(() => join(card))}>
            {m.card_join({ name: card.name })}
          </Button>
        {/if}
        <Button icon={UserPlus} onclick={() => save(() => start(card))}>
          {m.card_start({ name: card.name })}
        </Button>
        {@render more?.(card)}
      {/if}
    </CardView>
  {/each}
</ul>
