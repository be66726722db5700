<script lang="ts">
  import Arrival from '$lib/features/consent/links/Arrival.svelte';
  import CardPicker from '$lib/features/people/helper/CardPicker.svelte';
  import ListPreview from '$lib/features/people/list/ListPreview.svelte';
  import type { ListedPerson } from '$lib/core/people/listed-person';
  import { m } from '$lib/paraglide/messages';
  import Screen from '$lib/ui/Screen.svelte';

  let all = $state.raw<ListedPerson[]>();
</script>

<Arrival kind="cards">
  {#snippet children({ cards })}
    {#if all}
      <ListPreview people={all} oncancel={() => (all = undefined)} />
    {:else}
      <Screen title={m.cards_title({ count: cards.length })} back="/app/">
        <p>{m.cards_why()}</p>
        <CardPicker {cards} onaddall={(people) => (all = people)} />
        {#if cards.length > 1}<p class="soft small">{m.cards_kept()}</p>{/if}
      </Screen>
    {/if}
  {/snippet}
</Arrival>
