<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import ScanFace from '@lucide/svelte/icons/scan-face';
  import { onMount } from 'svelte';
  import { mayRecognise } from '$lib/core/people/consent/consent';
  import Avatar from '$lib/core/people/display/Avatar.svelte';
  import Facts from '$lib/core/people/display/Facts.svelte';
  import { labelsOf } from '$lib/core/people/display/labels';
  import type { Person } from '$lib/core/people/person';
  import { markVisited } from '$lib/core/people/recent';
  import ReportsSection from '$lib/core/people/reports/ReportsSection.svelte';
  import AfterNo from '$lib/features/consent/AfterNo.svelte';
  import { isWaiting } from '$lib/features/consent/requests';
  import NaturalVoice from '$lib/features/enhanced/NaturalVoice.svelte';
  import NotesSection from '$lib/features/notes/NotesSection.svelte';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  import VoiceAndSign from '../clips/VoiceAndSign.svelte';
  import AlsoCalled from './AlsoCalled.svelte';
  import GroupsAndRelations from './GroupsAndRelations.svelte';
  import ConsentSection from './ConsentSection.svelte';
  import MergeInto from './MergeInto.svelte';
  import PhotosSection from './PhotosSection.svelte';
  import RemoveSection from './RemoveSection.svelte';
  import SpareClips from './SpareClips.svelte';
  import WhisperSection from './WhisperSection.svelte';

  let { person }: { person: Person } = $props();

  const { id } = $derived(person);

  // A failure isn't worth a dialog, since this only orders the list.
  onMount(() => {
    markVisited(id).catch(console.error);
  });
</script>

<Screen title={person.name} tabTitle={m.person()} back="/app/">
  {#snippet above()}
    <div class="row">
      <Avatar {person} large />
      {#each labelsOf(person) as label (label)}<span class="tag">{label}</span>{/each}
    </div>
  {/snippet}
  <AlsoCalled {person} />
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
  <GroupsAndRelations {person} />
  <NotesSection {person} />
  {#if !person.sample}<VoiceAndSign {person} />{/if}
  {#if !person.saidNoOn}<SpareClips {id} />{/if}
  {#if !person.sample && !person.consent && !person.saidNoOn}
    <Button icon={ScanFace} to="/app/person/ask/#{id}">
      {isWaiting(vault.records, id) ? m.label_waiting() : m.let_recognise()}
    </Button>
    <MergeInto {person} />
  {:else if !person.sample}
    {#if mayRecognise(person)}<PhotosSection {person} />{/if}
    <ConsentSection {person} />
  {/if}
  <ReportsSection {person} />
  {#if person.sample || person.consent}<WhisperSection {person} />{/if}
  {#if !person.saidNoOn}<RemoveSection {person} />{/if}
</Screen>
