<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Users from '@lucide/svelte/icons/users';
  import { onMount } from 'svelte';
  import Avatar from '$lib/core/people/display/Avatar.svelte';
  import { howTheyLook } from '$lib/core/people/display/summary';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import Button from '$lib/ui/Button.svelte';
  import { markDeadEnd } from '$lib/ui/navigation/way-back.svelte';
  import Screen from '$lib/ui/Screen.svelte';

  let { person }: { person: Person } = $props();

  /** Only somebody with nothing to go by leads on to their looks. */
  const isBlank = $derived(howTheyLook(person).length === 0);

  onMount(markDeadEnd);
</script>

<Screen title={m.added_title({ name: person.name })} tabTitle={m.add_someone()}>
  {#snippet above()}<Avatar {person} large />{/snippet}
  {#if person.face}<p class="card" lang={languageOf(person.line.text)}>{person.line.text}</p>{/if}
  {#snippet actions()}
    {#if person.face}
      <Button icon={Circle} tone="main" to="/app/whisper/">{m.try_whisper()}</Button>
    {:else}
      <Button icon={Pencil} tone={isBlank ? 'main' : 'plain'} to="/app/person/edit/#{person.id}">
        {m.added_add_cues()}
      </Button>
    {/if}
    <Button icon={Users} tone={person.face || isBlank ? 'plain' : 'main'} to="/app/">
      {m.back_to_people()}
    </Button>
  {/snippet}
</Screen>
