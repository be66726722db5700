<script lang="ts">
  import type { Card } from '$lib/links/payloads';
  import { cuesOf } from '$lib/people/details';
  import type { Snippet } from 'svelte';

  let { card, children }: { card: Card; children: Snippet } = $props();
  const particulars = $derived([...cuesOf(card), card.whereMet].filter(Boolean).join(' · '));
</script>

<li class="card stack">
  <div>
    <p class="name"><strong>{card.name}</strong></p>
    <p>{card.note}</p>
    <p class="soft small">{particulars}</p>
  </div>
  {@render children()}
</li>

<style>
  div {
    overflow-wrap: anywhere;
  }
  .name {
    font-size: var(--text-large);
  }
</style>
