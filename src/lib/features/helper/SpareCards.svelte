<!-- Lists the helper's cards that the user has received and not yet used. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { HelperCard } from '$lib/core/links/payloads';
  import type { ListedPerson } from '$lib/core/people/listed-person';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import CardPicker from './CardPicker.svelte';
  import { discardCard, spareCards } from './cards';
  import { confirmDiscard } from './confirm-discard';

  let { onaddall }: { onaddall: (people: ListedPerson[]) => void } = $props();

  const cards = $derived(spareCards(vault.records));

  async function discard(card: HelperCard): Promise<void> {
    if (await confirmDiscard(card)) await save(() => discardCard(card));
  }
</script>

{#if cards.length > 0}
  <h2>{m.cards_spare()}</h2>
  <CardPicker {cards} {onaddall}>
    {#snippet more(card)}
      <Button icon={Trash} tone="quiet" onclick={() => discard(card)}>{m.card_discard()}</Button>
    {/snippet}
  </CardPicker>
{/if}
