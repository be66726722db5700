<script lang="ts">
  import { currentFragment, go } from '$lib/i18n/navigation';
  import { m } from '$lib/paraglide/messages';
  import Avatar from '$lib/people/Avatar.svelte';
  import { cuesOf } from '$lib/people/details';
  import { labelsOf } from '$lib/people/labels';
  import { findPerson, removePerson } from '$lib/people/people';
  import type { Person } from '$lib/people/person';
  import { save } from '$lib/storage/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Trash from '@lucide/svelte/icons/trash-2';

  const person = $derived(findPerson(currentFragment()));

  async function remove({ id, name }: Person): Promise<void> {
    const question = {
      title: m.remove_title({ name }),
      consequence: m.remove_consequence(),
      action: m.remove_action({ name }),
      icon: Trash,
    };
    if (await confirmFirst(question)) await save(() => removePerson(id).then(() => go('/app/')));
  }
</script>

{#if person}
  <Screen title={person.name} tabTitle={m.person()} back="/app/">
    {#snippet above()}<Avatar {person} large />{/snippet}
    <p class="row">
      {#each labelsOf(person) as label (label)}<span class="tag">{label}</span>{/each}
    </p>
    <p class="card">{person.line.text}</p>
    <p>{[...cuesOf(person), person.whereMet].filter(Boolean).join(' · ')}</p>
    <Button icon={Trash} tone="danger" onclick={() => remove(person)}>
      {m.remove_action({ name: person.name })}
    </Button>
  </Screen>
{:else}
  <Screen title={m.person()} back="/app/"><p>{m.person_missing()}</p></Screen>
{/if}
