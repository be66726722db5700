<!-- Stands in for the round of a list in which nobody can be asked for. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import PersonRow from '$lib/core/people/display/PersonRow.svelte';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import LongList from '$lib/ui/LongList.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import type { Scope } from './scope';

  let { scope }: { scope: Scope } = $props();
  const { fragment, withoutCard, seating } = $derived(scope);
</script>

{#snippet describe()}
  <Button icon={Pencil} tone="main" to="/app/describe/#{fragment}">{m.describe_title()}</Button>
{/snippet}

<Screen
  title={m.practice_title()}
  back="/app/practice/"
  actions={withoutCard.length > 0 ? describe : undefined}
>
  {#if withoutCard.length > 0}
    <p>{m.practice_left_out({ count: withoutCard.length })}</p>
    <LongList items={withoutCard} keyOf={({ id }) => id}>
      {#snippet row(person)}<PersonRow {person} to="/app/person/#{person.id}" />{/snippet}
    </LongList>
  {:else if seating}
    <p>{m.practice_unseated({ count: seating.unseated.length })}</p>
  {:else}
    <p>{m.practice_nobody_listed()}</p>
  {/if}
</Screen>
