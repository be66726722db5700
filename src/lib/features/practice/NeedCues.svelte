<!-- Those who have no card yet. A group is described in one go, and anybody else on their own page. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { fragmentForGroup } from '$lib/core/people/circles/selection';
  import PersonRow from '$lib/core/people/display/PersonRow.svelte';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { groupedBy } from '$lib/platform/collections/grouped-by';
  import Chip from '$lib/ui/Chip.svelte';
  import LongList from '$lib/ui/LongList.svelte';
  import Section from '$lib/ui/Section.svelte';

  let { people }: { people: readonly Person[] } = $props();

  const byGroup = $derived([...groupedBy(people, ({ groups }) => groups)]);
  const inNoGroup = $derived(people.filter(({ groups }) => groups.length === 0));
</script>

<Section title={m.practice_needs_cue()}>
  <p class="soft">{m.practice_needs_cue_why()}</p>
  {#if byGroup.length > 0}
    <div class="row">
      {#each byGroup as [group, members] (group)}
        <Chip icon={Pencil} to="/app/describe/#{fragmentForGroup(group)}">
          {m.practice_describe_group({ group, count: members.length })}
        </Chip>
      {/each}
    </div>
  {/if}
  {#if inNoGroup.length > 0}
    <LongList items={inNoGroup} keyOf={({ id }) => id}>
      {#snippet row(person)}<PersonRow {person} to="/app/person/edit/#{person.id}" />{/snippet}
    </LongList>
  {/if}
</Section>
