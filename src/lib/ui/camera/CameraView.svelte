<script lang="ts">
  interface Props {
    stream: MediaStream;
    mirrored: boolean;
    video?: HTMLVideoElement;
  }

  let { stream, mirrored, video = $bindable() }: Props = $props();
</script>

<!-- Restart the video on return, since iOS pauses it while the page is away. -->
<svelte:document onvisibilitychange={() => document.hidden || video?.play().catch(console.error)} />

<!-- iOS plays a camera inside the page only with all three attributes. -->
<video
  bind:this={video}
  srcobject={stream}
  class={{ mirrored }}
  autoplay
  muted
  playsinline
  disablepictureinpicture
  aria-hidden="true"
></video>

<style>
  video {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .mirrored {
    scale: -1 1;
  }
</style>
