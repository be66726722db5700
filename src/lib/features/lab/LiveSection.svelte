<!-- The lab's live camera, with its rings, its recorder and the figures of each read. -->
<script lang="ts">
  import CameraIcon from '@lucide/svelte/icons/camera';
  import CameraOff from '@lucide/svelte/icons/camera-off';
  import Play from '@lucide/svelte/icons/play';
  import SwitchCamera from '@lucide/svelte/icons/switch-camera';
  import { getAbortSignal, untrack } from 'svelte';
  import GettingReady from '$lib/core/settings/GettingReady.svelte';
  import { faceModels } from '$lib/engines/face/face-models.svelte';
  import Rings from '$lib/features/whisper/screen/Rings.svelte';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import CameraFailure from '$lib/ui/camera/CameraFailure.svelte';
  import CameraView from '$lib/ui/camera/CameraView.svelte';
  import Section from '$lib/ui/Section.svelte';
  import type { LiveRun } from './live-run.svelte';
  import Readout from './Readout.svelte';
  import RecorderControls from './RecorderControls.svelte';

  let { run, disabled }: { run: LiveRun; disabled: boolean } = $props();

  let video = $state<HTMLVideoElement>();
  const { status } = $derived(run.camera);
  const ready = $derived(faceModels.status.state === 'ready');
  const labels = $derived(
    (run.view?.faces ?? []).map(({ sighting }) => ({
      sighting,
      text: m.lab_face({ track: sighting.track }),
    })),
  );

  $effect(() => {
    const element = video;
    const signal = getAbortSignal();
    if (element && ready && status.state === 'live') untrack(() => void run.watch(element, signal));
  });
</script>

<Section title={m.lab_live()}>
  <Button
    icon={run.source ? CameraOff : CameraIcon}
    tone={run.source ? 'plain' : 'main'}
    {disabled}
    onclick={() => (run.source ? run.stop() : run.start('environment'))}
  >
    {run.source ? m.lab_stop_camera() : m.lab_start_camera()}
  </Button>
  {#if run.source === 'environment' || run.source === 'user'}
    <Button
      icon={SwitchCamera}
      onclick={() => run.start(run.source === 'user' ? 'environment' : 'user')}
    >
      {m.camera_switch()}
    </Button>
  {:else}
    <Button icon={Play} {disabled} onclick={() => run.start('demo')}>
      {m.demo_camera_use()}
    </Button>
  {/if}

  {#if run.source}
    {const source = $derived(run.source)}
    {#if status.state === 'failed'}
      <CameraFailure problem={status.problem} onretry={() => run.start(source)} />
    {:else if status.state === 'live'}
      <div class="preview on-iron">
        <CameraView stream={status.stream} mirrored={status.mirrored} bind:video />
        {#if run.frame}
          <Rings
            {labels}
            boxes={labels.map(({ sighting }) => sighting.box)}
            frame={run.frame}
            mirrored={status.mirrored}
          />
        {/if}
      </div>
      {#if source === 'demo'}<p class="soft small">{m.demo_camera_note()}</p>{/if}
      <GettingReady />
    {:else if source !== 'demo'}
      <p role="status">{m.camera_waiting()}</p>
    {/if}
  {/if}
  <RecorderControls {run} />
  {#if run.view}<Readout view={run.view} backend={run.backend} />{/if}
</Section>

<style>
  .preview {
    position: relative;
    aspect-ratio: 4 / 3;
    overflow: hidden;
    border-radius: var(--card-radius);
  }
</style>
