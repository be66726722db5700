<script lang="ts">
  import { Camera, openCamera, type CameraChoice } from '$lib/device/camera.svelte';
  import CameraFailure from '$lib/device/CameraFailure.svelte';
  import CameraView from '$lib/device/CameraView.svelte';
  import { faceModels } from '$lib/face/face-models.svelte';
  import GettingReady from '$lib/face/GettingReady.svelte';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import CameraIcon from '@lucide/svelte/icons/camera';
  import SwitchCamera from '@lucide/svelte/icons/switch-camera';
  import { onMount } from 'svelte';
  import { judgePhoto, SHOTS, type Refusal, type Shot } from './shots';

  let { shots, onchange }: { shots: readonly Shot[]; onchange: (shots: Shot[]) => Promise<void> } =
    $props();

  const REFUSALS: Record<Refusal, () => string> = {
    'no-face': m.refused_no_face,
    'two-faces': m.refused_two_faces,
    'somebody-else': m.refused_somebody_else,
    dark: m.hint_dark,
    far: m.hint_far,
    turned: m.hint_turned,
    blurred: m.hint_blurred,
  };

  const camera = new Camera();
  let facing: CameraChoice['facing'] = 'environment';
  let video = $state<HTMLVideoElement>();
  let refusal = $state<Refusal>();
  let busy = $state(false);
  const ready = $derived(
    !!video && !busy && faceModels.status.state === 'ready' && shots.length < SHOTS.max,
  );

  const start = (): Promise<void> => camera.start(() => openCamera({ facing }));

  function switchCamera(): void {
    facing = facing === 'user' ? 'environment' : 'user';
    void start();
  }

  async function take(): Promise<void> {
    if (!video?.videoWidth) return;
    [busy, refusal] = [true, undefined];
    try {
      const reader = await faceModels.reader();
      const result = await judgePhoto(await reader.examine(await createImageBitmap(video)), shots);
      if (typeof result === 'string') refusal = result;
      else await onchange([...shots, result]);
    } finally {
      busy = false;
    }
  }

  onMount(() => {
    void start();
    return () => camera.stop();
  });
</script>

{#if camera.status.state === 'failed'}
  <CameraFailure problem={camera.status.problem} onretry={start} />
{:else}
  <div class="view on-iron">
    {#if camera.status.state === 'live'}
      <CameraView stream={camera.status.stream} mirrored={camera.status.mirrored} bind:video />
    {/if}
    <Button icon={SwitchCamera} onclick={switchCamera} round>{m.camera_switch()}</Button>
  </div>
  <Button icon={CameraIcon} disabled={!ready} onclick={take}>{m.photo_take()}</Button>
{/if}
<GettingReady />
{#if refusal}<Notice tone="error">{REFUSALS[refusal]()}</Notice>{/if}
<p role="status">{m.photos_taken({ count: shots.length })}</p>

<style>
  .view {
    position: relative;
    aspect-ratio: 1;
    padding: 0.5rem;
    overflow: hidden;
    border-radius: var(--card-radius);
  }
</style>
