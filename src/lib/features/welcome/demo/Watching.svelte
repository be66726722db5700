<script lang="ts">
  import Volume from '@lucide/svelte/icons/volume-2';
  import VolumeOff from '@lucide/svelte/icons/volume-off';
  import { untrack } from 'svelte';
  import { samplePeople } from '$lib/core/people/samples/samples';
  import GettingReady from '$lib/core/settings/GettingReady.svelte';
  import { DEFAULT_SETTINGS } from '$lib/core/settings/schema';
  import { faceModels } from '$lib/engines/face/face-models.svelte';
  import CaptionCard from '$lib/features/whisper/CaptionCard.svelte';
  import { leadingCaption } from '$lib/features/whisper/captions';
  import { openDemoCamera, sampleTemplateFor } from '$lib/features/whisper/demo.svelte';
  import { WhisperSession } from '$lib/features/whisper/session.svelte';
  import Stage from '$lib/features/whisper/Stage.svelte';
  import { m } from '$lib/paraglide/messages';
  import { Camera } from '$lib/platform/device/camera.svelte';
  import { hush } from '$lib/platform/device/sound-queue';
  import { unlockSpeech } from '$lib/platform/device/speech';
  import Button from '$lib/ui/Button.svelte';
  import CameraFailure from '$lib/ui/camera/CameraFailure.svelte';
  import type { Findings } from './findings.svelte';

  let { findings, ondone }: { findings: Findings; ondone: () => void } = $props();

  const VISITORS = ['asha', 'unknown', 'raj'] as const;
  const NARRATION = {
    confident: m.minute_confident,
    maybe: m.minute_maybe,
    'no-match': m.minute_no_match,
  };

  let sound = $state(false);
  const camera = new Camera();
  const session = new WhisperSession({
    people: samplePeople,
    templateFor: sampleTemplateFor,
    settings: DEFAULT_SETTINGS,
    context: () => ({
      ...DEFAULT_SETTINGS,
      paused: !sound,
      earbudChecked: true,
      quiet: false,
      inPocket: false,
      canVibrate: false,
    }),
    eventMode: () => false,
  });
  const caption = $derived(leadingCaption(session.captions));
  const modelsReady = $derived(faceModels.status.state === 'ready');
  const start = (): Promise<void> => untrack(() => camera.start(() => openDemoCamera(VISITORS)));

  function toggleSound(): void {
    sound = !sound;
    if (sound) unlockSpeech();
    else hush();
  }

  $effect(() => {
    if (modelsReady) void start();
    return () => camera.stop();
  });

  $effect(() => {
    const seen = caption;
    untrack(() => findings.see(seen));
    // The last visitor gets to leave first.
    if (findings.complete && !seen) ondone();
  });
</script>

<Stage title={m.minute_title()} leave={{ to: '/', label: m.close() }} {camera} {session}>
  {#snippet notes()}<p class="small note">{m.demo_camera_note()}</p>{/snippet}

  <GettingReady />
  {#if camera.status.state === 'failed'}
    <CameraFailure problem={camera.status.problem} onretry={start} />
  {:else if session.frame}
    <CaptionCard {caption} />
    <p class="narration">{caption ? NARRATION[caption.state]() : m.minute_next()}</p>
  {:else}
    <p>{m.minute_intro()}</p>
  {/if}
  <Button icon={sound ? VolumeOff : Volume} onclick={toggleSound}>
    {sound ? m.minute_sound_off() : m.minute_sound_on()}
  </Button>
</Stage>

<style>
  .note {
    text-align: center;
  }
  .narration {
    min-height: 2lh;
  }
</style>
