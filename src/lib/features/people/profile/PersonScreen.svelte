<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import ScanFace from '@lucide/svelte/icons/scan-face';
  import { onMount } from 'svelte';
  import { mayRecognise } from '$lib/core/people/consent/consent';
  import SawThemToday from '$lib/core/people/looks/SawThemToday.svelte';
  import type { Person } from '$lib/core/people/person';
  import { markVisited } from '$lib/core/people/recent';
  import ReportsSection from '$lib/core/people/reports/ReportsSection.svelte';
  import AfterNo from '$lib/features/consent/AfterNo.svelte';
  import { isWaiting } from '$lib/features/consent/requests';
  import NaturalVoice from '$lib/features/enhanced/NaturalVoice.svelte';
  import { VOICE } from '$lib/features/enhanced/voices';
  import NotesSection from '$lib/features/notes/NotesSection.svelte';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Section from '$lib/ui/Section.svelte';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  import VoiceAndSign from '../clips/VoiceAndSign.svelte';
  import AlsoCalled from './AlsoCalled.svelte';
  import GroupsAndRelations from './GroupsAndRelations.svelte';
  import ConsentSection from './ConsentSection.svelte';
  import EarlierLooks from './EarlierLooks.svelte';
  import LastNote from './LastNote.svelte';
  import MergeInto from './MergeInto.svelte';
  import PhotosSection from './PhotosSection.svelte';
  import Portrait from './Portrait.svelte';
  import RemoveSection from './RemoveSection.svelte';
  import SpareClips from './SpareClips.svelte';
  import WhisperSection from './WhisperSection.svelte';

  let { person }: { person: Person } = $props();

  const { id } = $derived(person);
  /** The line is for the camera, and for hearing a natural voice that the user has fetched. */
  const showsLine = $derived(!!(person.sample ?? person.face ?? vault.records.entry(VOICE, id)));

  // A failure isn't worth a dialog, since this only orders the list.
  onMount(() => {
    markVisited(id).catch(console.error);
  });
</script>

<Screen title={person.name} tabTitle={m.person()} back="/app/" dense>
  <div class="stack">
    <Portrait {person} />
    {#if person.saidNoOn}<AfterNo {person} />{/if}
    <LastNote {id} />
    <SawThemToday {person}>
      {#snippet beside()}
        <Button icon={Pencil} tone="quiet" to="/app/person/edit/#{id}">{m.edit_details()}</Button>
      {/snippet}
    </SawThemToday>
    <AlsoCalled {person} />
    <GroupsAndRelations {person} />
    <EarlierLooks {person} />
    <NotesSection {person} />
    {#if showsLine}
      <Section title={m.line()}>
        <p lang={languageOf(person.line.text)}>{person.line.text}</p>
        <HearButton text={person.line.text} />
      </Section>
    {/if}
    <NaturalVoice {person} />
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
    {#if person.sample ?? person.consent}<WhisperSection {person} />{/if}
    {#if !person.saidNoOn}<RemoveSection {person} />{/if}
  </div>
</Screen>
