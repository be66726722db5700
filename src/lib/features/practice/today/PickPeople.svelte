<!-- Picks the people on today's list, singly or by group. -->
<script lang="ts">
  import CalendarPlus from '@lucide/svelte/icons/calendar-plus';
  import { groupsOf } from '$lib/core/people/circles/groups';
  import { changeTodaysList } from '$lib/core/people/day-plan';
  import type { Person, PersonId } from '$lib/core/people/person';
  import { PeopleSearch } from '$lib/features/find/people-search.svelte';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import LongList from '$lib/ui/LongList.svelte';
  /** How many people it takes for a search field to show. Fewer fit on a screen. */
  const WORTH_SEARCHING = 8;

  let { people }: { people: readonly Person[] } = $props();

  const search = new PeopleSearch();
  const list = (ids: PersonId[], isOn: boolean): Promise<void> =>
    save(() => changeTodaysList(ids, isOn));
</script>

<div class="row">
  {#each groupsOf(people) as group (group)}
    {const members = $derived(people.filter(({ groups }) => groups.includes(group)))}
    {const isListed = $derived(members.every(({ onTodaysList }) => onTodaysList))}
    <Chip
      pressed={isListed}
      onclick={() =>
        list(
          members.map(({ id }) => id),
          !isListed,
        )}
    >
      {group}
    </Chip>
  {/each}
  <Chip icon={CalendarPlus} to="/app/list/#today">{m.today_from_calendar()}</Chip>
</div>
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
      hint={person.sample ? m.sample_label() : person.note}
      bind:checked={() => person.onTodaysList, (isOn) => list([person.id], isOn)}
    />
  {/snippet}
</LongList>
{#if search.hits?.length === 0}<p role="status">{m.search_found({ count: 0 })}</p>{/if}
