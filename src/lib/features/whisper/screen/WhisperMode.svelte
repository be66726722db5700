<!-- Whisper mode's screen, which joins the camera, the session, the earbud and pocket mode. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Play from '@lucide/svelte/icons/play';
  import SwitchCamera from '@lucide/svelte/icons/switch-camera';
  import { onMount, untrack } from 'svelte';
  import { faceReadiness } from '$lib/core/people/faces/face-readiness.svelte';
  import GettingFacesReady from '$lib/core/people/faces/GettingFacesReady.svelte';
  import GettingReady from '$lib/core/settings/GettingReady.svelte';
  import { saveSettings, settings } from '$lib/core/settings/settings';
  import { faceModels } from '$lib/engines/face/face-models.svelte';
  import { m } from '$lib/paraglide/messages';
  import { Camera, openCamera } from '$lib/platform/device/camera.svelte';
  import { WakeLock } from '$lib/platform/device/wake-lock.svelte';
  import Button from '$lib/ui/Button.svelte';
  import CameraFailure from '$lib/ui/camera/CameraFailure.svelte';
  import CameraPicker from '$lib/ui/camera/CameraPicker.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { lifetime } from '$lib/ui/lifetime';
  import { openDemoCamera } from '../demo.svelte';
  import { useEarbud } from '../earbud/use-earbud.svelte';
  import { getMeetings } from '../meetings.svelte';
  import { chooseEarbudLost, usesEarbud } from '../output/policy';
  import { WhisperSession } from '../session.svelte';
  import { userSessionConfig } from '../user-config';
  import CaptionCard from './CaptionCard.svelte';
  import ConfirmFace from './ConfirmFace.svelte';
  import Controls from './Controls.svelte';
  import PocketMode from './PocketMode.svelte';
  import Stage from './Stage.svelte';
  import StatusLine from './StatusLine.svelte';

  let { demo }: { demo: boolean } = $props();

  let pickingCamera = $state(false);

  const link = useEarbud({
    onlost: () => void session.outputs.deliver(chooseEarbudLost),
    onskip: () => session.sayAgainOrReadDoubt(),
  });
  const carrying = $state({
    inPocket: false,
    feltNoBuzz: false,
    get hasEarbud() {
      return link.state === 'checked';
    },
  });
  const config = userSessionConfig(
    untrack(() => demo),
    carrying,
    getMeetings(),
  );
  const session: WhisperSession = new WhisperSession(
    { ...config, untilAwake: () => link.untilAwake() },
    lifetime(),
  );
  const camera = new Camera();
  const wakeLock = new WakeLock();

  const modelsReady = $derived(faceModels.status.state === 'ready');
  const facesReady = $derived(demo || faceReadiness.isReady);
  const chosenCamera = $derived(settings.camera);
  const wantsSound = $derived(config.context().earbudChecked && usesEarbud(config.context()));
  /** Whether another camera could be tried. None can while the browser allows none. */
  const canSwitchCamera = $derived.by(() => {
    const { status } = camera;
    if (status.state !== 'failed') return !demo;
    return !demo && !['blocked', 'insecure', 'missing'].includes(status.problem);
  });

  function startCamera(choice = chosenCamera): void {
    void untrack(() => camera.start(() => (demo ? openDemoCamera() : openCamera(choice))));
  }

  function pocket(): void {
    wakeLock.hold();
    carrying.inPocket = true;
  }

  onMount(() => {
    // A screen that sleeps stops the camera, in the hand as in a pocket.
    wakeLock.hold();
    return () => wakeLock.release();
  });

  $effect(() => {
    if (wantsSound) untrack(() => link.wake());
  });

  $effect(() => {
    if (!demo || modelsReady) startCamera();
    return () => camera.stop();
  });
</script>

<Stage
  title={m.whisper_mode()}
  leave={{ to: '/app/', label: m.whisper_leave() }}
  {camera}
  {session}
  waiting={!facesReady}
>
  {#snippet corner()}
    {#if canSwitchCamera}
      <Button icon={SwitchCamera} onclick={() => (pickingCamera = true)} round>
        {m.camera_switch()}
      </Button>
    {/if}
  {/snippet}

  {#snippet status()}
    <StatusLine {config} {link} {demo} isTooSlowForGroups={session.isTooSlowForGroups} />
  {/snippet}

  {#snippet noPicture()}
    {#if camera.status.state === 'failed'}
      <CameraFailure problem={camera.status.problem} onretry={() => startCamera()} />
    {:else if !demo}
      <p role="status">{m.camera_waiting()}</p>
    {/if}
    {#if !demo}
      <Button icon={Play} to="/app/whisper/#demo" data-sveltekit-replacestate>
        {m.demo_camera_use()}
      </Button>
    {/if}
  {/snippet}

  {#snippet caption()}
    <GettingReady />
    {#if !demo}<GettingFacesReady />{/if}
    {#if session.scene || session.unheard}
      <CaptionCard {session} />
      <ConfirmFace {session} />
    {:else if modelsReady && facesReady && camera.status.state === 'live'}
      <p class="card soft">{m.camera_no_picture()}</p>
    {/if}
  {/snippet}

  {#snippet controls()}
    <Controls {session} namings={config.meetings.namingsOf(config.people())} onpocket={pocket} />
  {/snippet}
</Stage>

<div class="on-iron">
  {#if carrying.inPocket}
    <PocketMode
      {session}
      context={config.context()}
      lockRefused={wakeLock.refused}
      onbuzzfelt={(felt) => (carrying.feltNoBuzz = !felt)}
      onwake={() => (carrying.inPocket = false)}
    />
  {/if}
  {#if pickingCamera}
    <Dialog title={m.camera_switch()} onclose={() => (pickingCamera = false)}>
      <CameraPicker bind:camera={() => settings.camera, (camera) => saveSettings({ camera })} />
      <Button icon={Check} tone="main" onclick={() => (pickingCamera = false)}>{m.done()}</Button>
    </Dialog>
  {/if}
</div>
