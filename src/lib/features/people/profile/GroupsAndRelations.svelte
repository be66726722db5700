<!-- Somebody's groups and relations. -->
<script lang="ts">
  import HeartHandshake from '@lucide/svelte/icons/heart-handshake';
  import Tags from '@lucide/svelte/icons/tags';
  import { householdOf } from '$lib/core/people/circles/relations';
  import PersonRow from '$lib/core/people/display/PersonRow.svelte';
  import { everybody } from '$lib/core/people/people';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import Chip from '$lib/ui/Chip.svelte';
  import Section from '$lib/ui/Section.svelte';
  import GroupsDialog from './GroupsDialog.svelte';
  import RelationsDialog from './RelationsDialog.svelte';
  let { person }: { person: Person } = $props();

  const household = $derived(householdOf(person, everybody()));
  let editing = $state<'groups' | 'relations'>();
  function onclose(): void {
    editing = undefined;
  }
</script>

{#if household.length > 0}
  <Section title={m.household()}>
    <ul class="stack">
      {#each household as { person: member, description } (member.id)}
        <li><PersonRow person={member} to="/app/person/#{member.id}">{description}</PersonRow></li>
      {/each}
    </ul>
  </Section>
{/if}
<div class="row">
  <Chip icon={Tags} onclick={() => (editing = 'groups')}>
    {person.groups.join(', ') || m.groups()}
  </Chip>
  <Chip icon={HeartHandshake} onclick={() => (editing = 'relations')}>{m.relations()}</Chip>
</div>

{#if editing === 'groups'}<GroupsDialog {person} {onclose} />{/if}
{#if editing === 'relations'}<RelationsDialog {person} {onclose} />{/if}

<style>
  ul {
    gap: 0;
  }
</style>
