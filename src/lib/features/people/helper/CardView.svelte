<script lang="ts">
  import { cuesOf } from '$lib/core/people/details';
  import type { HelperCard } from '$lib/features/consent/links/payloads';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  import type { Snippet } from 'svelte';

  let { card, children }: { card: HelperCard; children: Snippet } = $props();
  const particulars = $derived([...cuesOf(card), card.whereMet].filter(Boolean).join(' · '));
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
