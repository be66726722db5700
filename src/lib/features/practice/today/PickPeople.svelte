<script lang="ts">
  import { updatePerson } from '$lib/core/people/people';
  import type { Person } from '$lib/core/people/person';
  import { matchesSearch } from '$lib/core/people/search';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Field from '$lib/ui/Field.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';

  /** Fewer than this fit on a screen. */
  const WORTH_SEARCHING = 8;

  let { people }: { people: readonly Person[] } = $props();
  let query = $state('');
</script>

{#if people.length >= WORTH_SEARCHING}
  <Field type="search" label={m.search_label()} bind:value={query} />
{/if}
<div>
  {#each people.filter((person) => matchesSearch(person, query)) as person (person.id)}
    <Toggle
      label={person.name}
      hint={person.sample ? m.sample_label() : person.note}
      bind:checked={
        () => person.onTodaysList,
        (onTodaysList) => save(() => updatePerson(person.id, { onTodaysList }))
      }
    />
  {:else}
    <p role="status">{m.search_found({ count: 0 })}</p>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 0.5rem;
  }
</style>
