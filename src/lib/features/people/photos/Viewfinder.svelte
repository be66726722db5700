<!-- The camera with an oval guide, and what a photo taken now would be like. -->
<script lang="ts">
  import CameraIcon from '@lucide/svelte/icons/camera';
  import SwitchCamera from '@lucide/svelte/icons/switch-camera';
  import { getAbortSignal, onMount } from 'svelte';
  import { faceModels } from '$lib/engines/face/face-models.svelte';
  import { m } from '$lib/paraglide/messages';
  import { Camera, openCamera } from '$lib/platform/device/camera.svelte';
  import Button from '$lib/ui/Button.svelte';
  import CameraFailure from '$lib/ui/camera/CameraFailure.svelte';
  import CameraView from '$lib/ui/camera/CameraView.svelte';
  import type { PhotoSession } from './photo-session.svelte';
  import { ADVICE, PROMPTS } from './wording';

  let { session }: { session: PhotoSession } = $props();

  const camera = new Camera();
  let facing = 'environment';
  let video = $state<HTMLVideoElement>();

  const start = (): Promise<void> => camera.start(() => openCamera(facing));

  async function takePhoto(): Promise<void> {
    if (video && !session.busy) await session.take(video);
  }

  function switchCamera(): void {
    facing = facing === 'user' ? 'environment' : 'user';
    void start();
  }

  /** Scrolls the viewfinder into view. On a small screen it would start behind the action bar. */
  function bringIntoView(viewfinder: HTMLElement): void {
    requestAnimationFrame(() => viewfinder.scrollIntoView({ block: 'nearest' }));
  }

  onMount(() => {
    void start();
    return () => camera.stop();
  });

  const advice = $derived(
    session.preview === 'good' && session.wanted
      ? PROMPTS[session.wanted]
      : ADVICE[session.preview ?? 'no-face'],
  );
  const modelsReady = $derived(faceModels.status.state === 'ready');
  $effect(() => {
    if (video && modelsReady) void session.watch(video, getAbortSignal());
  });
</script>

{#if camera.status.state === 'failed'}
  <CameraFailure problem={camera.status.problem} onretry={start} />
{:else}
  <div class="viewfinder on-iron" {@attach bringIntoView}>
    {#if camera.status.state === 'live'}
      <CameraView stream={camera.status.stream} mirrored={camera.status.mirrored} bind:video />
    {/if}
    <div class={['oval', { good: session.preview === 'good' }]}></div>
    <p class="advice small" role="status">
      {camera.status.state === 'live' ? advice() : m.camera_waiting()}
    </p>
    <div class="controls">
      <Button
        icon={CameraIcon}
        tone={session.hasEnough ? 'plain' : 'main'}
        disabled={!session.preview}
        onclick={takePhoto}
      >
        {m.photo_take()}
      </Button>
      <Button icon={SwitchCamera} onclick={switchCamera} round>{m.camera_switch()}</Button>
    </div>
  </div>
{/if}

<style>
  .viewfinder {
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    min-height: clamp(280px, 46dvh, 28rem);
    /* The page's scroll padding allows for more bars than there are here. */
    scroll-margin-bottom: calc(var(--tab-bar, 0px) - 7rem);
    padding: 0.5rem;
    overflow: hidden;
    border-radius: var(--card-radius);
  }
  .oval {
    position: absolute;
    top: 48%;
    left: 50%;
    height: 64%;
    aspect-ratio: 3 / 4;
    border: 3px dashed var(--resist);
    border-radius: 50%;
    box-shadow: 0 0 0 100vmax rgb(23 22 26 / 0.55);
    translate: -50% -50%;
  }
  .good {
    border-style: solid;
  }
  .advice {
    position: relative;
    align-self: center;
    padding: 0.2em 0.9em;
    border-radius: 1em;
    background: var(--iron);
    text-align: center;
  }
  .controls {
    position: relative;
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.5rem;
  }
</style>
