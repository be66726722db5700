<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Avatar from '$lib/core/people/Avatar.svelte';
  import { mayRecognise } from '$lib/core/people/consent';
  import Facts from '$lib/core/people/Facts.svelte';
  import { labelsOf } from '$lib/core/people/labels';
  import type { Person } from '$lib/core/people/person';
  import ReportsSection from '$lib/core/people/reports/ReportsSection.svelte';
  import AfterNo from '$lib/features/consent/AfterNo.svelte';
  import NaturalVoice from '$lib/features/enhanced/NaturalVoice.svelte';
  import NotesSection from '$lib/features/notes/NotesSection.svelte';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  import ConsentSection from './ConsentSection.svelte';
  import PhotosSection from './PhotosSection.svelte';
  import RemoveSection from './RemoveSection.svelte';
  import WhisperSection from './WhisperSection.svelte';

  let { person }: { person: Person } = $props();
</script>

<Screen title={person.name} tabTitle={m.person()} back="/app/">
  {#snippet above()}
    <div class="row">
      <Avatar {person} large />
      {#each labelsOf(person) as label (label)}<span class="tag">{label}</span>{/each}
    </div>
  {/snippet}
  {#if person.saidNoOn}<AfterNo {person} />{/if}
  <div class="card stack">
    <p class="name" lang={languageOf(person.line.text)}>{person.line.text}</p>
    {#if person.line.edited && person.note}<p lang={languageOf(person.note)}>{person.note}</p>{/if}
    <Facts details={person} />
  </div>
  <HearButton text={person.line.text} />
  <NaturalVoice {person} />
  {#if !person.sample}
    <Button icon={Pencil} to="/app/person/edit/#{person.id}">{m.edit_details()}</Button>
  {/if}
  <NotesSection {person} />
  {#if !person.sample}
    {#if mayRecognise(person)}<PhotosSection {person} />{/if}
    <ConsentSection {person} />
  {/if}
  <ReportsSection {person} />
  <WhisperSection {person} />
  {#if !person.saidNoOn}<RemoveSection {person} />{/if}
</Screen>
