<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HelperCard } from '$lib/core/links/payloads';
  import { relationText } from '$lib/core/people/circles/relation-wording';
  import { looksOf } from '$lib/core/people/looks/look-wording';
  import HearButton from '$lib/ui/voice/HearButton.svelte';

  let { card, all, children }: { card: HelperCard; all: readonly HelperCard[]; children: Snippet } =
    $props();

  const relative = $derived(all.find(({ token }) => token === card.relation?.to));
  const relation = $derived(
    relative && card.relation && relationText(card.relation.is, relative.name),
  );
  const particulars = $derived(
    [relation, ...looksOf(card), card.whereMet].filter(Boolean).join(' · '),
  );
</script>

<li class="card stack">
  <div>
    <p class="name"><strong>{card.name}</strong></p>
    <p>{card.note}</p>
    <p class="soft small">{particulars}</p>
  </div>
  <HearButton text={[card.name, card.note, particulars].filter(Boolean)} about={card.name} />
  {@render children()}
</li>

<style>
  li {
    position: relative;
  }
  div {
    min-height: var(--icon-control);
    padding-inline-end: 56px;
  }
  li > :global([data-unread]) {
    position: absolute;
    inset-inline-end: 12px;
  }
  .name {
    font-size: var(--text-large);
  }
</style>
