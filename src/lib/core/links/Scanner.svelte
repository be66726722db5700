<!-- Shows the camera, and reports the text of each QR code that it sees. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { Camera, openCamera } from '$lib/platform/device/camera.svelte';
  import { framesOf } from '$lib/platform/device/frames';
  import CameraFailure from '$lib/ui/camera/CameraFailure.svelte';
  import CameraView from '$lib/ui/camera/CameraView.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { getAbortSignal, onMount } from 'svelte';

  let { oncode }: { oncode: (text: string) => void } = $props();
  let video = $state<HTMLVideoElement>();
  let decoderFailed = $state(false);

  const camera = new Camera();
  const start = (): Promise<void> => camera.start(() => openCamera('environment'));

  onMount(() => {
    void start();
    return () => camera.stop();
  });

  $effect(() => {
    if (!video) return;
    const signal = getAbortSignal();
    const frames = framesOf(video, signal);
    import('./qr-reader')
      .then(({ watchForCodes }) => watchForCodes(frames, signal, oncode))
      .catch(() => (decoderFailed = true));
  });
</script>

{#if decoderFailed}
  <Notice tone="error">{m.scan_failed()}</Notice>
{:else if camera.status.state === 'live'}
  <div>
    <CameraView stream={camera.status.stream} mirrored={camera.status.mirrored} bind:video />
  </div>
  <p class="soft">{m.scan_hint()}</p>
{:else if camera.status.state === 'failed'}
  <CameraFailure problem={camera.status.problem} onretry={start} />
{:else}
  <Notice tone="news">{m.camera_waiting()}</Notice>
{/if}

<style>
  div {
    position: relative;
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: var(--card-radius);
    background: var(--iron);
  }
</style>
