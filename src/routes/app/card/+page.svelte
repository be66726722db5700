<script lang="ts">
  import type { ListedPerson } from '$lib/core/people/listed-person';
  import IncomingLink from '$lib/features/consent/IncomingLink.svelte';
  import CardPicker from '$lib/features/helper/CardPicker.svelte';
  import ListPreview from '$lib/features/lists/ListPreview.svelte';
  import { m } from '$lib/paraglide/messages';
  import Screen from '$lib/ui/Screen.svelte';

  let all = $state.raw<ListedPerson[]>();
</script>

<IncomingLink kind="cards">
  {#snippet children({ cards })}
    {#if all}
      <ListPreview list={all} onclose={() => (all = undefined)} />
    {:else}
      <Screen title={m.cards_title({ count: cards.length })} back="/app/">
        <p>{m.cards_why()}</p>
        <CardPicker {cards} onaddall={(people) => (all = people)} />
        {#if cards.length > 1}<p class="soft small">{m.cards_kept()}</p>{/if}
      </Screen>
    {/if}
  {/snippet}
</IncomingLink>
