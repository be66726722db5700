<script lang="ts">
  import { findPerson } from '$lib/core/people/people';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { formatList } from '$lib/platform/i18n/format';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Users from '@lucide/svelte/icons/users';
  import Persistence from './Persistence.svelte';

  let { people }: { people: readonly Person[] } = $props();

  const here = $derived(people.flatMap(({ id }) => findPerson(id) ?? []));
  const held = $derived(here.filter(({ lookAlike }) => lookAlike));
  const namesOf = (some: Person[]): string => formatList(some.map(({ name }) => name));
</script>

<Screen title={m.restore_done()}>
  <p>{here.length > 0 ? m.restore_back({ names: namesOf(here) }) : m.restore_settings_back()}</p>
  {#if held.length > 0}<Notice>{namesOf(held)}: {m.held_look_alike()}</Notice>{/if}
  <Persistence />
  {#snippet actions()}
    <Button icon={Users} tone="main" to="/app/">{m.restore_see_people()}</Button>
  {/snippet}
</Screen>
