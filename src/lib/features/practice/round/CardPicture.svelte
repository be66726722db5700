<!-- The figure on a card, or the photo on a photo card. Neither gives the name away. -->
<script lang="ts">
  import Avatar from '$lib/core/people/display/Avatar.svelte';
  import { m } from '$lib/paraglide/messages';
  import type { NameCard } from '../cards/deck';

  const SIZES = { photo: 168, cues: 104, seat: 64 };

  let { card }: { card: NameCard } = $props();
</script>

{#if card.from === 'photo'}
  <div role="img" aria-label={m.practice_photo()}>
    <Avatar person={card.drawn} size={SIZES.photo} unnamed />
  </div>
{:else}
  <Avatar person={card.drawn} size={SIZES[card.from]} unnamed figureOnly />
{/if}
