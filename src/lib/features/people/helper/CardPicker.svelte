<script lang="ts">
  import type { HelperCard } from '$lib/features/consent/links/payloads';
  import { m } from '$lib/paraglide/messages';
  import { go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { routeTo } from '../add/steps';
  import Check from '@lucide/svelte/icons/check';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { Snippet } from 'svelte';
  import { isUsed, startFromCard } from './cards';
  import CardView from './CardView.svelte';

  let { cards, more }: { cards: readonly HelperCard[]; more?: Snippet<[HelperCard]> } = $props();

  async function start(card: HelperCard): Promise<void> {
    const id = await vault.commit((edit) => startFromCard(edit, card, cards));
    if (id) await go(routeTo(id, 'note'));
  }
</script>

<ul class="stack">
  {#each cards as card (card.token)}
    <CardView {card}>
      {#if isUsed(vault.records, card)}
        <Notice icon={Check}>{m.card_used()}</Notice>
      {:else}
        <Button icon={UserPlus} onclick={() => save(() => start(card))}>
          {m.card_start({ name: card.name })}
        </Button>
        {@render more?.(card)}
      {/if}
    </CardView>
  {/each}
</ul>
