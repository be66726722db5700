<!-- The full-screen camera with its rings, and room above and below for words and controls. -->
<script lang="ts">
  import type { Camera } from '$lib/device/camera.svelte';
  import CameraView from '$lib/device/CameraView.svelte';
  import type { Snippet } from 'svelte';
  import type { Caption } from './captions';
  import Rings from './Rings.svelte';

  interface Props {
    camera: Camera;
    captions: readonly Caption[];
    frame: { width: number; height: number } | null;
    video?: HTMLVideoElement;
    top: Snippet;
    bottom: Snippet;
  }

  let { camera, captions, frame, video = $bindable(), top, bottom }: Props = $props();
</script>

<main class="on-iron">
  {#if camera.status.state === 'live'}
    {const { stream, mirrored } = $derived(camera.status)}
    <div class="view">
      <CameraView {stream} {mirrored} bind:video />
      {#if frame}<Rings {captions} {frame} {mirrored} />{/if}
    </div>
  {/if}
  <div class="top">{@render top()}</div>
  <div class="bottom">{@render bottom()}</div>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    min-height: 100dvh;
  }
  .view {
    position: fixed;
    inset: 0;
  }
  .top,
  .bottom {
    --shade: rgb(23 22 26 / 0.86);
    position: relative;
    display: grid;
    gap: 0.625rem;
    padding-inline: max(12px, (100% - var(--column)) / 2);
  }
  .top {
    padding-block: max(0.625rem, env(safe-area-inset-top)) 1.75rem;
    background: linear-gradient(var(--shade) calc(100% - 2rem), transparent);
  }
  .bottom {
    padding-block: 2rem max(0.875rem, env(safe-area-inset-bottom));
    background: linear-gradient(transparent, var(--shade) 5rem);
  }
</style>
