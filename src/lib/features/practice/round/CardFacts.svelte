<!-- What a card says about somebody, with their greeting if it was recorded. -->
<script lang="ts">
  import { hasClip } from '$lib/core/people/clips/clips';
  import PlayClip from '$lib/core/people/clips/PlayClip.svelte';
  import type { Fact } from '$lib/core/people/display/labels';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import type { NameCard } from '../cards/deck';

  let { card, facts }: { card: NameCard; facts: readonly Fact[] } = $props();
</script>

{#if facts.length > 0}
  <dl>
    {#each facts as { label, text } (label)}
      <dt class="soft small">{label}</dt>
      <dd lang={languageOf(text)}>{text}</dd>
    {/each}
  </dl>
{/if}
{#if card.from !== 'photo' && hasClip(vault.records, card.id, 'greeting')}
  <PlayClip id={card.id} role="greeting" label={m.clip_greeting()} />
{/if}
{#if card.person.sample}<p><span class="tag">{m.sample_label()}</span></p>{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: 104px 1fr;
    align-items: baseline;
    gap: 0.3125rem 14px;
    line-height: 1.35;
  }
  @media (width < 350px) {
    dl {
      grid-template-columns: 1fr;
      gap: 0;
    }
    dd + dt {
      margin-top: 0.375rem;
    }
  }
</style>
