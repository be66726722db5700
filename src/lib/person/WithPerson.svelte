<!-- Finds the person whose id starts the address's fragment, or says that there is none. -->
<script lang="ts">
  import { currentFragment } from '$lib/i18n/navigation';
  import { m } from '$lib/paraglide/messages';
  import { findPerson } from '$lib/people/people';
  import { ownerOf, type Person } from '$lib/people/person';
  import Screen from '$lib/ui/Screen.svelte';
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet<[Person]> } = $props();
  const person = $derived(findPerson(ownerOf(currentFragment())));
</script>

{#if person}
  {#key person.id}{@render children(person)}{/key}
{:else}
  <Screen title={m.person()} back="/app/"><p>{m.person_missing()}</p></Screen>
{/if}
