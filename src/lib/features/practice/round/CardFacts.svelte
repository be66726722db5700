<!-- What a card says about somebody, with their greeting if it was recorded. -->
<script lang="ts">
  import { hasClip } from '$lib/core/people/clips/clips';
  import PlayClip from '$lib/core/people/clips/PlayClip.svelte';
  import Facts from '$lib/core/people/display/Facts.svelte';
  import type { Fact } from '$lib/core/people/display/labels';
  import { m } from '$lib/paraglide/messages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import type { NameCard } from '../cards/deck';

  let { card, facts }: { card: NameCard; facts: readonly Fact[] } = $props();
</script>

<Facts {facts} />
{#if card.from !== 'photo' && hasClip(vault.records, card.id, 'greeting')}
  <PlayClip id={card.id} role="greeting" label={m.clip_greeting()} />
{/if}
{#if card.person.sample}<p><span class="tag">{m.sample_label()}</span></p>{/if}
