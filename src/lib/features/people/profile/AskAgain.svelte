<!-- The screen that asks for the yes of somebody already added, for the first time or again. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { facesLeft } from '$lib/core/people/limits';
  import { updatePerson } from '$lib/core/people/people';
  import type { Person } from '$lib/core/people/person';
  import { routeAfterAnswer } from '$lib/features/consent/subject';
  import WaysToAsk from '$lib/features/consent/WaysToAsk.svelte';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import FacesLeft from '../form/FacesLeft.svelte';

  let { person }: { person: Person } = $props();
  const { id, name } = $derived(person);
  const answeredAt = $derived(person.consent?.at ?? person.saidNoOn);
  const before = untrack(() => answeredAt);

  $effect(() => {
    if (answeredAt !== before) void go(routeAfterAnswer(vault.records, id), { replaceState: true });
  });
</script>

<Screen title={person.consent ? m.ask_again() : m.let_recognise()} back="/app/person/#{id}">
  {#if person.consent}
    <p>{m.ask_again_why({ name })}</p>
  {:else}
    <p>{person.isChild ? m.yes_why_child({ name }) : m.yes_why({ name })}</p>
    <blockquote class="card name" lang={languageOf(person.line.text)}>
      {person.line.text}
    </blockquote>
    <Toggle
      label={m.is_child()}
      hint={m.is_child_hint()}
      bind:checked={() => person.isChild, (isChild) => save(() => updatePerson(id, { isChild }))}
    />
  {/if}
  {#if !person.face}<FacesLeft />{/if}
  {#if person.face || person.consent || facesLeft(vault.records).today > 0}<WaysToAsk {id} />{/if}
</Screen>
