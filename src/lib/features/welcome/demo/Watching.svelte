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
  {#snippet status()}
    <!-- With the sound off the session announces nothing, so the narration brings the caption. -->
    <p class="narration" aria-live="polite" aria-atomic="true">
      {#if shown && !sound}<span class="unseen" data-unread>{shown.text}</span>{/if}
      {#if session.scene}{shown ? NARRATION[shown.state]() : m.minute_next()}{/if}
    </p>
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
      {#if sound && hasNoVoice}
        <p role="alert">{m.minute_no_voice()}</p>
      {:else}
        <p class="soft">{m.demo_camera_note()}</p>
      {/if}
      <Button icon={sound ? VolumeOff : Volume} onclick={toggleSound}>
        {sound ? m.minute_sound_off() : m.minute_sound_on()}
      </Button>
    </div>
  {/snippet}
</Stage>

<style>
  .narration {
    flex: 1;
    text-align: center;
    text-wrap: balance;
  }

  .guide {
    --control: var(--icon-control);
    display: flex;
    align-items: center;
    gap: 10px;
    line-height: 1.2;
  }

  .guide p {
    flex: 1;
    padding-inline-start: 6px;
    font-size: clamp(12px, 3.6vmin, 15px);
  }

  .guide > :global(.button) {
    max-width: 50%;
    padding: 0 14px;
  }
</style>
