<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { formatMegabytes } from '$lib/platform/i18n/format';
  import Fader from '$lib/ui/Fader.svelte';
  import FileButton from '$lib/ui/FileButton.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Section from '$lib/ui/Section.svelte';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Readout from './Readout.svelte';
  import { lengthOf, MAX_BYTES, openRecording, type Recording, type Refusal } from './recording';
  import { replayTo, storyOf, type Happening } from './replay';
  import { sampleName, seconds, talkerText } from './words';

  /** The recording that was just made. A file that is opened takes its place here. */
  let { latest }: { latest: Recording | null } = $props();

  const STEP_MS = 100;
  const REFUSALS: Record<Refusal, () => string> = {
    'too-big': () => m.lab_file_too_big({ size: formatMegabytes(MAX_BYTES) }),
    'not-a-recording': m.lab_file_other,
    newer: m.lab_file_newer,
    damaged: m.lab_file_damaged,
  };

  let recording = $derived(latest);
  let refusal = $state<Refusal | null>(null);
  const end = $derived(recording ? Math.ceil(lengthOf(recording) / STEP_MS) * STEP_MS : 0);
  let position = $derived(end);

  async function open([file]: [File, ...File[]]): Promise<void> {
    refusal = null;
    const opened = await openRecording(file);
    if (typeof opened === 'string') refusal = opened;
    else recording = opened;
  }

  function textOf(happening: Happening): string {
    if (happening.kind === 'mark') return m.lab_marked(happening);
    if (happening.kind === 'talker') return talkerText(happening.track);
    return m.lab_named({ track: happening.track, name: sampleName(happening.person) });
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
      {#each storyOf(recording) as happening, index (index)}
        <li><span class="tag">{seconds(happening.at)}</span> {textOf(happening)}</li>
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
