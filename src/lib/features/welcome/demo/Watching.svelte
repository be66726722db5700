<!-- The guided minute: Whisper mode on the demo camera, with a narration of what it does. -->
<script lang="ts">
  import Volume from '@lucide/svelte/icons/volume-2';
  import VolumeOff from '@lucide/svelte/icons/volume-off';
  import { untrack } from 'svelte';
  import type { PersonId } from '$lib/core/people/person';
  import { samplePeople } from '$lib/core/people/samples/samples';
  import GettingReady from '$lib/core/settings/GettingReady.svelte';
  import { DEFAULT_SETTINGS } from '$lib/core/settings/schema';
  import { faceModels } from '$lib/engines/face/face-models.svelte';
  import { openDemoCamera, sampleTemplateFor } from '$lib/features/whisper/demo.svelte';
  import { Meetings } from '$lib/features/whisper/meetings.svelte';
  import CaptionCard from '$lib/features/whisper/screen/CaptionCard.svelte';
  import Stage from '$lib/features/whisper/screen/Stage.svelte';
  import { WhisperSession } from '$lib/features/whisper/session.svelte';
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import { Camera } from '$lib/platform/device/camera.svelte';
  import { hush } from '$lib/platform/device/sound/sound-queue';
  import { unlockSpeech } from '$lib/platform/device/sound/unlock-speech';
  import { voiceFor, voicesListed } from '$lib/platform/device/sound/voices';
  import Button from '$lib/ui/Button.svelte';
  import CameraFailure from '$lib/ui/camera/CameraFailure.svelte';
  import { lifetime } from '$lib/ui/lifetime';
  import Notice from '$lib/ui/Notice.svelte';
  import { Findings } from './findings.svelte';

  let { ondone }: { ondone: (named: PersonId[]) => void } = $props();

  const VISITORS = ['asha', 'unknown', 'raj'] as const;
  const NARRATION = {
    confident: m.minute_confident,
    maybe: m.minute_maybe,
    'no-match': m.minute_no_match,
  };

  let sound = $state(false);
  let hasNoVoice = $state(false);
  const findings = new Findings();
  const camera = new Camera();
  const session = new WhisperSession(
    {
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
      meetings: new Meetings(),
    },
    lifetime(),
  );
  const shown = $derived(session.caption);
  const modelsReady = $derived(faceModels.status.state === 'ready');
  const start = (): Promise<void> => untrack(() => camera.start(() => openDemoCamera(VISITORS)));

  async function toggleSound(): Promise<void> {
    sound = !sound;
    if (!sound) return hush();
    unlockSpeech();
    await voicesListed();
    hasNoVoice = !voiceFor(getLocale());
  }

  $effect(() => {
    if (modelsReady) void start();
    return () => camera.stop();
  });

  $effect(() => {
    const seen = shown;
    untrack(() => findings.see(seen));
    // The last visitor gets to leave first.
    if (findings.complete && session.labels.length === 0) ondone(findings.named);
  });
</script>

<Stage title={m.minute_title()} leave={{ to: '/', label: m.close() }} {camera} {session}>
  {#snippet notes()}
    <p class="centred">{m.demo_camera_note()}</p>
    {#if sound && hasNoVoice}<Notice tone="error">{m.minute_no_voice()}</Notice>{/if}
  {/snippet}

  {#snippet noPicture()}
    {#if camera.status.state === 'failed'}
      <CameraFailure problem={camera.status.problem} onretry={start} />
    {:else}
      <p>{m.minute_intro()}</p>
    {/if}
  {/snippet}

  {#snippet caption()}
    <GettingReady />
    {#if session.scene}<CaptionCard {session} />{/if}
  {/snippet}

  {#snippet controls()}
    <div class="guide">
      <p>
        {#if session.scene}{shown ? NARRATION[shown.state]() : m.minute_next()}{/if}
      </p>
      <Button icon={sound ? VolumeOff : Volume} onclick={toggleSound}>
        {sound ? m.minute_sound_off() : m.minute_sound_on()}
      </Button>
    </div>
  {/snippet}
</Stage>

<style>
  .centred {
    text-align: center;
  }

  /* The guide has a fixed height, so that the picture doesn't jump with the words. */
  .guide {
    display: grid;
    grid-template-rows: 4.4em auto;
    align-items: center;
    gap: 4px;
    font-size: var(--text-note);
    line-height: 1.3;
    text-align: center;
  }
</style>
