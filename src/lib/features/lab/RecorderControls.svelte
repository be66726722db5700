<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { saveFile } from '$lib/platform/device/save-file';
  import { dayOf } from '$lib/platform/time/day';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import Download from '@lucide/svelte/icons/download';
  import Square from '@lucide/svelte/icons/square';
  import type { LiveRun } from './live-run.svelte';
  import {
    encodeRecording,
    lengthOf,
    MAX_LABEL,
    MAX_MINUTES,
    type LabRecording,
  } from './recording';
  import { seconds } from './wording';

  let { run }: { run: LiveRun } = $props();
  let label = $state('');
  let marks = $state(0);

  async function toggle(): Promise<void> {
    if (run.isRecording) return run.stopRecording();
    const agreed = await confirmFirst({
      title: m.lab_record_title(),
      consequence: m.lab_record_consequence({ minutes: MAX_MINUTES }),
      action: m.lab_record_start(),
      icon: CircleDot,
      tone: 'main',
    });
    marks = 0;
    if (agreed) run.startRecording();
  }

  function mark(): void {
    marks++;
    run.mark(label.trim() || m.lab_mark_number({ number: marks }));
  }

  function saveRecording(recording: LabRecording): void {
    const name = `halo-lab-${dayOf()}.json`;
    saveFile(new File([encodeRecording(recording)], name, { type: 'application/json' }));
  }
</script>

{#if run.view}
  <Button icon={run.isRecording ? Square : CircleDot} onclick={toggle}>
    {run.isRecording ? m.lab_record_stop() : m.lab_record()}
  </Button>
{/if}
{#if run.isRecording}
  <Notice tone="news" icon={CircleDot}>{m.lab_recording({ marks })}</Notice>
  <Form onsubmit={mark}>
    <div class="stack">
      <Field label={m.lab_mark_label()} limit={MAX_LABEL} bind:value={label} />
      <Button icon={Bookmark} type="submit">{m.lab_mark()}</Button>
    </div>
  </Form>
{:else if run.recording}
  {const recording = $derived(run.recording)}
  <Notice tone="news">{m.lab_recorded({ length: seconds(lengthOf(recording)) })}</Notice>
  <Button icon={Download} onclick={() => saveRecording(recording)}>{m.lab_save()}</Button>
{/if}
