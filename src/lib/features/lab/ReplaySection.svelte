<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { m } from '$lib/paraglide/messages';
  import { formatMegabytes } from '$lib/platform/i18n/format-size';
  import Fader from '$lib/ui/forms/Fader.svelte';
  import FileButton from '$lib/ui/forms/FileButton.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Section from '$lib/ui/Section.svelte';
  import Readout from './Readout.svelte';
  import {
    lengthOf,
    MAX_BYTES,
    openRecording,
    type LabFileRefusal,
    type LabRecording,
  } from './recording';
  import { replayEvents, replayTo, type ReplayEvent } from './replay';
  import { sampleName, seconds, talkerText } from './wording';

  /** The recording that was just made. A file that is opened takes its place here. */
  let { latest }: { latest: LabRecording | null } = $props();

  const STEP_MS = 100;
  const REFUSALS: Record<LabFileRefusal, () => string> = {
    'too-big': () => m.lab_file_too_big({ size: formatMegabytes(MAX_BYTES) }),
    'not-a-recording': m.lab_file_other,
    newer: m.lab_file_newer,
    damaged: m.lab_file_damaged,
  };

  let recording = $derived(latest);
  let refusal = $state<LabFileRefusal | null>(null);
  const end = $derived(recording ? Math.ceil(lengthOf(recording) / STEP_MS) * STEP_MS : 0);
  let position = $derived(end);

  async function open([file]: [File, ...File[]]): Promise<void> {
    refusal = null;
    const opened = await openRecording(file);
    if (typeof opened === 'string') refusal = opened;
    else recording = opened;
  }

  function textOf(event: ReplayEvent): string {
    if (event.kind === 'mark') return m.lab_marked(event);
    if (event.kind === 'talker') return talkerText(event.track);
    return m.lab_named({ track: event.track, name: sampleName(event.person) });
  }
</script>

<Section title={m.lab_replay()}>
  <p>{m.lab_replay_about()}</p>
  <FileButton icon={FolderOpen} accept=".json,application/json" onpick={open}>
    {m.lab_open()}
  </FileButton>
  {#if refusal}<Notice tone="error">{REFUSALS[refusal]()}</Notice>{/if}
  {#if recording}
    <Notice tone="news">{m.lab_replayed({ length: seconds(lengthOf(recording)) })}</Notice>
    <ol class="stack story">
      {#each replayEvents(recording) as event, index (index)}
        <li><span class="tag">{seconds(event.at)}</span> {textOf(event)}</li>
      {/each}
    </ol>
    {#key recording}
      <Fader
        label={m.lab_position()}
        min={0}
        max={end}
        step={STEP_MS}
        describe={seconds}
        bind:value={position}
      />
    {/key}
    <Readout view={replayTo(recording, position)} backend={recording.backend} />
  {/if}
</Section>

<style>
  .story {
    gap: 0.375rem;
  }
  .story:empty {
    display: none;
  }
</style>
