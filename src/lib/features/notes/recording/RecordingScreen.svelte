<script lang="ts">
  import Square from '@lucide/svelte/icons/square';
  import { onMount } from 'svelte';
  import { lock } from '$lib/core/lock/lock.svelte';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { formatElapsed } from '../wording';
  import Indicator from './Indicator.svelte';
  import QuietPanel from './QuietPanel.svelte';
  import type { NoteRecorder } from './recorder.svelte';
  import { recordingState } from './recording-state.svelte';

  const BARS = 12;

  let { person, recorder }: { person: Person; recorder: NoteRecorder } = $props();
  const on = $derived(recorder.state === 'recording');

  onMount(() => {
    recordingState.isRecording = true;
    lock.heldOpen = true;
    return () => {
      recordingState.isRecording = false;
      lock.heldOpen = false;
    };
  });
</script>

<!-- The browser asks before a reload or a close, which would lose the last few seconds. -->
<svelte:window onbeforeunload={(event) => event.preventDefault()} />

<Indicator {on} />
<Screen
  title={m.notes_note_title({ name: person.name })}
  tabTitle={on ? m.recording_on() : m.recording_off()}
>
  <div class="card on-iron dial">
    <p class="name clock" role="timer">{formatElapsed(recorder.seconds)}</p>
    <div class="level" aria-hidden="true">
      {#each { length: BARS }, bar}
        <span class={{ lit: on && recorder.level * BARS > bar + 0.5 }}></span>
      {/each}
    </div>
    <p class="soft">{m.recording_kept({ count: recorder.segmentsKept })}</p>
    {#if recorder.microphoneLabel}
      <p class="soft small">
        {m.recording_microphone()}: {recorder.microphoneLabel}
      </p>
    {/if}
  </div>
  <QuietPanel {person} {recorder} />
  {#if recorder.wakeLock.refused}<Notice tone="news">{m.recording_may_sleep()}</Notice>{/if}
  <p class="soft small">{m.recording_limits()}</p>

  {#snippet actions()}
    <Button icon={Square} tone="main" disabled={!on} onclick={() => recorder.stop()}>
      {on ? m.recording_stop() : m.recording_finishing()}
    </Button>
  {/snippet}
</Screen>

<style>
  .dial {
    display: grid;
    justify-items: center;
    gap: 0.875rem;
    padding-block: 2rem 1.5rem;
    background: var(--ground);
    text-align: center;
  }
  .clock {
    font-size: min(4rem, 17vw);
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }
  .level {
    display: flex;
    gap: 9px;
  }
  span {
    width: 10px;
    height: 10px;
    border: 1.5px solid var(--edge);
    rotate: 45deg;
  }
  .lit {
    border: 5px solid var(--resist);
  }
  @media (prefers-reduced-motion: reduce) {
    .level {
      display: none;
    }
  }
</style>
