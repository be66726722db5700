<!-- The front of a card. Nothing in it gives the answer away. -->
<script lang="ts">
  import { hasClip } from '$lib/core/people/clips/clips';
  import PlayClip from '$lib/core/people/clips/PlayClip.svelte';
  import Avatar from '$lib/core/people/display/Avatar.svelte';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import type { PracticeCard } from './cards';

  let { card }: { card: PracticeCard } = $props();
</script>

{#if card.from === 'note'}
  <p class="name question" lang={languageOf(card.question.prompt)}>{card.question.prompt}</p>
{:else if card.from === 'photo'}
  <div class="photo" role="img" aria-label={m.practice_photo()}>
    <!-- Without a picture, an avatar shows the name's first letter. -->
    <Avatar person={{ ...card.person, name: '?' }} />
  </div>
{:else}
  <dl>
    {#each card.clues as { label, text } (label)}
      <dt class="soft small">{label}</dt>
      <dd class="name" lang={languageOf(text)}>{text}</dd>
    {/each}
  </dl>
  {#if hasClip(vault.records, card.id, 'greeting')}
    <PlayClip id={card.id} role="greeting" label={m.clip_greeting()} />
  {/if}
{/if}
{#if card.person.sample}<p><span class="tag">{m.sample_label()}</span></p>{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(35%) 1fr;
    align-items: baseline;
    gap: 0.625rem 1rem;
  }
  .question {
    font-size: var(--text-large);
    line-height: 1.35;
  }
  .photo {
    align-self: center;
  }
  .photo :global(.avatar) {
    --size: min(52vw, 12rem);
    box-shadow: 0 0 0 3px var(--resist);
  }
</style>
