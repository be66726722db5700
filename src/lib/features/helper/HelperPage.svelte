<!-- Where a partner, parent or friend writes cards. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Share2 from '@lucide/svelte/icons/share-2';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { addressOf } from '$lib/core/links/address';
  import { MOST_CHARACTERS, routeFor } from '$lib/core/links/codec';
  import { MOST_CARDS, type HelperCard } from '$lib/core/links/payloads';
  import ShareLink from '$lib/core/links/ShareLink.svelte';
  import { m } from '$lib/paraglide/messages';
  import { saveFile } from '$lib/platform/device/save-file';
  import { canShare, share } from '$lib/platform/device/share';
  import Button from '$lib/ui/Button.svelte';
  import Confirmation from '$lib/ui/Confirmation.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import CardForm from './CardForm.svelte';
  import { cardsFile } from './cards-file';
  import CardView from './CardView.svelte';
  import { confirmDiscard } from './confirm-discard';
  import { WrittenCards } from './written-cards';

  /**
   * The characters left free beside the link, which is pasted together with the words around it.
   */
  const ROOM_FOR_A_MESSAGE = 1000;

  const written = new WrittenCards();

  async function discard(card: HelperCard): Promise<void> {
    if (await confirmDiscard(card)) written.remove(card);
  }

  const cards = $derived(written.value.cards);

  function keep(another: boolean): void {
    written.keep();
    if (another && cards.length < MOST_CARDS) written.write();
  }

  async function sendFile(): Promise<void> {
    const file = cardsFile(cards);
    const shared = { files: [file], text: m.helper_file_wording() };
    if (!canShare(shared) || (await share(shared)) === 'failed') saveFile(file);
  }
</script>

{#if written.value.open}
  {#key written.value.open.token}
    <CardForm
      bind:card={written.value.open}
      others={cards.filter(({ token }) => token !== written.value.open?.token)}
      onsave={keep}
      oncancel={cards.length > 0 ? () => written.close() : undefined}
    />
  {/key}
{:else}
  {const url = $derived(addressOf(routeFor({ kind: 'cards', cards })))}
  <Screen title={m.helper_send_title({ count: cards.length })}>
    {#if url.length <= MOST_CHARACTERS - ROOM_FOR_A_MESSAGE}
      <p>{m.helper_send_how()}</p>
      <ShareLink {url} wording={m.helper_wording()} />
    {:else}
      <p>{m.helper_too_many()} {m.helper_file_wording()}</p>
      <Button icon={Share2} tone="main" onclick={sendFile}>{m.helper_send_file()}</Button>
    {/if}
    {#if cards.length < MOST_CARDS}
      <Button icon={Plus} onclick={() => written.write()}>{m.helper_another()}</Button>
    {/if}
    <ul class="stack">
      {#each cards as card (card.token)}
        <CardView {card} all={cards}>
          <div class="pair">
            <Button icon={Pencil} onclick={() => written.write(card)}>{m.helper_edit()}</Button>
            <Button icon={Trash} onclick={() => discard(card)}>{m.card_discard()}</Button>
          </div>
        </CardView>
      {/each}
    </ul>
  </Screen>
{/if}
<Confirmation />
