<script lang="ts">
  import { DRAFT } from '$lib/adding/draft';
  import { m } from '$lib/paraglide/messages';
  import EmptyPeople from '$lib/people/EmptyPeople.svelte';
  import { labelsOf } from '$lib/people/labels';
  import { everybody } from '$lib/people/people';
  import PersonRow from '$lib/people/PersonRow.svelte';
  import SampleCard from '$lib/samples/SampleCard.svelte';
  import { addSamples } from '$lib/samples/samples';
  import { save } from '$lib/storage/saving.svelte';
  import { vault } from '$lib/storage/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import UserPlus from '@lucide/svelte/icons/user-plus';

  const people = $derived(everybody());
  const drafts = $derived(vault.records.all(DRAFT).filter((draft) => draft.name));
</script>

<Screen title={m.tab_people()}>
  {#if people.length + drafts.length === 0}
    <EmptyPeople text={m.people_empty()} />
  {:else}
    <ul class="stack">
      {#each drafts as draft (draft.id)}
        <li>
          <PersonRow
            person={{ ...draft, sample: null }}
            to="/app/add/#{draft.id}"
            labels={[m.label_unfinished()]}
          />
        </li>
      {/each}
      {#each people as person (person.id)}
        <li><PersonRow {person} to="/app/person/#{person.id}" labels={labelsOf(person)} /></li>
      {/each}
    </ul>
  {/if}
  {#if people.some((person) => person.sample)}<SampleCard />{/if}

  {#snippet actions()}
    <Button icon={UserPlus} tone="main" to="/app/add/">{m.add_someone()}</Button>
    {#if people.length === 0}
      <Button icon={Sparkles} onclick={() => save(addSamples)}>{m.samples_try()}</Button>
    {/if}
  {/snippet}
</Screen>

<style>
  ul {
    gap: 0.625rem;
  }
</style>
