<script lang="ts">
  import Arrival from '$lib/features/consent/links/Arrival.svelte';
  import CardPicker from '$lib/features/people/helper/CardPicker.svelte';
  import { m } from '$lib/paraglide/messages';
  import Screen from '$lib/ui/Screen.svelte';
</script>

<Arrival kind="cards">
  {#snippet children({ cards })}
    <Screen title={m.cards_title({ count: cards.length })} back="/app/">
      <p>{m.cards_why()}</p>
      <CardPicker {cards} />
      {#if cards.length > 1}<p class="soft small">{m.cards_kept()}</p>{/if}
    </Screen>
  {/snippet}
</Arrival>
