<!-- Where a partner, parent or friend writes cards. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { addressOf } from '$lib/features/consent/links/address';
  import { MOST_CHARACTERS, routeFor } from '$lib/features/consent/links/codec';
  import { MOST_CARDS, type HelperCard } from '$lib/features/consent/links/payloads';
  import ShareLink from '$lib/features/consent/links/ShareLink.svelte';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Confirmation from '$lib/ui/Confirmation.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import CardForm from './CardForm.svelte';
  import CardView from './CardView.svelte';
  import { confirmDiscard } from './confirm-discard';
  import { Deck } from './deck';

  /** The link is pasted together with the words around it. */
  const ROOM_FOR_A_MESSAGE = 1000;

  const deck = new Deck();

  async function discard(card: HelperCard): Promise<void> {
    if (await confirmDiscard(card)) deck.remove(card);
  }
</script>

{#if deck.value.open}
  <CardForm
    bind:card={deck.value.open}
    onsave={() => deck.keep()}
    oncancel={deck.value.cards.length > 0 ? () => deck.close() : undefined}
  />
{:else}
  {const url = $derived(addressOf(routeFor({ kind: 'cards', cards: deck.value.cards })))}
  {const fits = $derived(url.length <= MOST_CHARACTERS - ROOM_FOR_A_MESSAGE)}
  <Screen title={m.helper_send_title({ count: deck.value.cards.length })}>
    <ul class="stack">
      {#each deck.value.cards as card (card.token)}
        <CardView {card}>
          <div class="pair">
            <Button icon={Pencil} onclick={() => deck.write(card)}>{m.helper_edit()}</Button>
            <Button icon={Trash} onclick={() => discard(card)}>{m.card_discard()}</Button>
          </div>
        </CardView>
      {/each}
    </ul>
    {#if fits}
      {#if deck.value.cards.length < MOST_CARDS}
        <Button icon={Plus} onclick={() => deck.write()}>{m.helper_another()}</Button>
      {/if}
      <p>{m.helper_send_how()}</p>
      <ShareLink {url} wording={m.helper_wording()} />
    {:else}
      <Notice tone="error">{m.helper_too_many()}</Notice>
    {/if}
  </Screen>
{/if}

<Confirmation />
