<!-- Finds the person whose id starts the address's fragment, or says that there is none. -->
<script lang="ts">
  import { findPerson } from '$lib/core/people/people';
  import { ownerOf, type Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { currentFragment } from '$lib/platform/i18n/navigation';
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
