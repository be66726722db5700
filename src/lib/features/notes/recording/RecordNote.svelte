<!--
  Records a note. This component owns the recorder, so the microphone can't outlive the screen that
  says it is on.
-->
<script lang="ts">
  import type { Person } from '$lib/core/people/person';
  import { go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import type { NoteId } from '../note';
  import { onDestroy } from 'svelte';
  import BeforeRecording from './BeforeRecording.svelte';
  import { NoteRecorder, type RecordingRequest } from './recorder.svelte';
  import RecordingScreen from './RecordingScreen.svelte';

  let { person }: { person: Person } = $props();

  const recorder = new NoteRecorder();
  let gone = false;

  onDestroy(() => {
    gone = true;
    recorder.stop('left');
  });

  async function openNote(id: NoteId): Promise<void> {
    if (!gone) await go(`/app/person/note/#${id}`, { replaceState: true });
  }

  function start(request: RecordingRequest): Promise<void> {
    return save(async () => {
      if (!gone) await recorder.record(request, openNote);
    });
  }

  function stopIfHidden(): void {
    if (document.hidden && recorder.state === 'recording') recorder.stop('left');
  }
</script>

<svelte:document onvisibilitychange={stopIfHidden} />

{#if recorder.state === 'recording' || recorder.state === 'finishing'}
  <RecordingScreen {person} {recorder} />
{:else}
  <BeforeRecording
    {person}
    waiting={recorder.state === 'starting'}
    problem={recorder.problem}
    onstart={start}
  />
{/if}
