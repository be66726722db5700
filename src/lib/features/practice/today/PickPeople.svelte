<!-- Picks the people on today's list, singly or by group. -->
<script lang="ts">
  import { changeTodaysList } from '$lib/core/people/day-plan';
  import { hintsFor } from '$lib/core/people/display/namesakes';
  import type { Person } from '$lib/core/people/person';
  import { PeopleSearch } from '$lib/features/find/people-search.svelte';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import LongList from '$lib/ui/LongList.svelte';
  import PickGroups from './PickGroups.svelte';

  /** How many people it takes for a search field to show. Fewer fit on a screen. */
  const WORTH_SEARCHING = 8;

  let { people }: { people: readonly Person[] } = $props();

  const search = new PeopleSearch();
  const hints = $derived(hintsFor(people));
</script>

<PickGroups {people} />
{#if people.length >= WORTH_SEARCHING}
  <Field
    type="search"
    compact
    label={m.search_label()}
    bind:value={search.query}
    onfocus={() => search.prepare()}
  />
{/if}
<LongList
  items={search.hits?.filter(({ isDraft }) => !isDraft).map(({ item }) => item) ?? people}
  keyOf={({ id }) => id}
>
  {#snippet row(person)}
    <Toggle
      label={person.name}
      hint={hints.get(person.id)}
      bind:checked={
        () => person.onTodaysList, (isOn) => save(() => changeTodaysList([person.id], isOn))
      }
    />
  {/snippet}
</LongList>
{#if search.hits?.length === 0}<p role="status">{m.search_found({ count: 0 })}</p>{/if}
