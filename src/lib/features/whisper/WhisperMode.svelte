<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Play from '@lucide/svelte/icons/play';
  import SwitchCamera from '@lucide/svelte/icons/switch-camera';
  import { onMount, untrack } from 'svelte';
  import { remakeFaces } from '$lib/core/people/remake-faces';
  import { earbud } from '$lib/core/settings/earbud/earbud.svelte';
  import EarbudDialog from '$lib/core/settings/earbud/EarbudDialog.svelte';
  import GettingReady from '$lib/core/settings/GettingReady.svelte';
  import { saveSettings, settings } from '$lib/core/settings/settings';
  import { faceModels } from '$lib/engines/face/face-models.svelte';
  import { m } from '$lib/paraglide/messages';
  import { Camera, openCamera } from '$lib/platform/device/camera.svelte';
  import { WakeLock } from '$lib/platform/device/wake-lock.svelte';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import CameraFailure from '$lib/ui/camera/CameraFailure.svelte';
  import CameraPicker from '$lib/ui/camera/CameraPicker.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import CaptionCard from './CaptionCard.svelte';
  import { leadingCaption } from './captions';
  import Controls from './Controls.svelte';
  import { openDemoCamera } from './demo.svelte';
  import { currentOutputContext } from './output-context';
  import PocketMode from './PocketMode.svelte';
  import { usesEarbud } from './policy';
  import { WhisperSession } from './session.svelte';
  import Stage from './Stage.svelte';
  import StatusNotes from './StatusNotes.svelte';
  import { userSessionConfig } from './user-config';

  let { demo }: { demo: boolean } = $props();

  // Browsers speak only after a tap, so a reloaded page asks again too.
  const unsure = !earbud.answeredLately || !navigator.userActivation.hasBeenActive;
  let askingEarbud = $state(unsure && usesEarbud(currentOutputContext(false)));
  let pickingCamera = $state(false);
  let inPocket = $state(false);

  const config = userSessionConfig(
    untrack(() => demo),
    () => inPocket,
  );
  const session = new WhisperSession(config);
  const camera = new Camera();
  const wakeLock = new WakeLock();

  const modelsReady = $derived(faceModels.status.state === 'ready');
  const chosenCamera = $derived(settings.camera);
  const caption = $derived(leadingCaption(session.captions));

  function startCamera(choice = chosenCamera): void {
    void untrack(() => camera.start(() => (demo ? openDemoCamera() : openCamera(choice))));
  }

  function pocket(): void {
    wakeLock.hold();
    inPocket = true;
  }

  $effect(() => {
    if (!demo || modelsReady) startCamera();
    return () => camera.stop();
  });

  $effect(() => {
    if (modelsReady) void faceModels.reader().then((reader) => save(() => remakeFaces(reader)));
  });

  // A screen that sleeps stops the camera, in the hand as in a pocket.
  onMount(() => {
    wakeLock.hold();
    return () => wakeLock.release();
  });
</script>

<!-- A meeting that began behind the earbud question would use up its line in silence. -->
<Stage
  title={m.whisper_mode()}
  leave={{ to: '/app/', label: m.whisper_leave() }}
  {camera}
  {session}
  waiting={askingEarbud}
>
  {#snippet corner()}
    {#if !demo}
      <Button icon={SwitchCamera} onclick={() => (pickingCamera = true)} round>
        {m.camera_switch()}
      </Button>
    {/if}
  {/snippet}
  {#snippet notes()}<StatusNotes
      {config}
      {demo}
      oncheckearbud={() => (askingEarbud = true)}
    />{/snippet}

  <GettingReady />
  {#if camera.status.state === 'failed'}
    <CameraFailure problem={camera.status.problem} onretry={() => startCamera()} />
  {:else if camera.status.state === 'starting' && !demo}
    <p class="card" role="status">{m.camera_waiting()}</p>
  {:else if session.frame}
    <CaptionCard {caption} />
  {:else if modelsReady && !askingEarbud}
    <p class="card soft">{m.camera_no_picture()}</p>
  {/if}
  {#if camera.status.state === 'live'}
    <Controls people={config.people()} {caption} onpocket={session.frame ? pocket : undefined} />
  {/if}
  {#if !demo && (camera.status.state !== 'live' || config.people().length === 0)}
    <Button icon={Play} to="/app/whisper/#demo">{m.demo_camera_use()}</Button>
  {/if}
</Stage>

<div class="on-iron">
  {#if askingEarbud}<EarbudDialog ondone={() => (askingEarbud = false)} />{/if}
  {#if inPocket}<PocketMode
      {session}
      lockRefused={wakeLock.refused}
      onwake={() => (inPocket = false)}
    />{/if}
  {#if pickingCamera}
    <Dialog title={m.camera_switch()} onclose={() => (pickingCamera = false)}>
      <CameraPicker bind:camera={() => settings.camera, (camera) => saveSettings({ camera })} />
      <Button icon={Check} tone="main" onclick={() => (pickingCamera = false)}>{m.done()}</Button>
    </Dialog>
  {/if}
</div>
