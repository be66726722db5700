<!-- Somebody's name sign, if it has been recorded. It plays a few times, and again on a tap. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import type { PersonId } from '../person';
  import { blobOf, CLIP, clipId } from './clips';

  const PLAYS = 3;

  let { id, side = '9rem' }: { id: PersonId; side?: string } = $props();

  /**
   * The clip's slot in the vault. It changes only with the clip, so other commits don't restart the
   * video.
   */
  const slot = $derived(vault.records.entry(CLIP, clipId(id, 'sign'))?.slot);
  let video = $state<HTMLVideoElement>();
  /** The slot of a clip that this phone couldn't play. */
  let unplayable = $state<string>();

  /** Plays the clip again. A clip that can't be played is reported by the video's error event. */
  function replay(): void {
    video?.play().catch(console.error);
  }

  function playIn(element: HTMLVideoElement): () => void {
    const playing = slot;
    const fail = (): void => void (unplayable = playing);
    let plays = 1;
    element.onerror = fail;
    element.onended = () => {
      if (plays < PLAYS) replay();
      plays++;
    };
    vault.load(CLIP, clipId(id, 'sign')).then((clip) => {
      if (clip && element.isConnected) element.src = URL.createObjectURL(blobOf(clip));
    }, fail);
    return () => {
      element.onerror = null;
      URL.revokeObjectURL(element.src);
    };
  }
</script>

{#key slot}
  {#if slot && slot === unplayable}
    <p class="small" role="status" style:width={side}>{m.clip_unplayable()}</p>
  {:else if slot}
    <button type="button" aria-label={m.sign_play()} style:width={side} onclick={replay}>
      <video
        bind:this={video}
        {@attach (element) => untrack(() => playIn(element))}
        autoplay
        muted
        playsinline
        aria-hidden="true"
      ></video>
    </button>
  {/if}
{/key}

<style>
  p {
    flex: none;
    line-height: 1.2;
  }

  button {
    flex: none;
    padding: 0;
    border: 0;
    background: none;
  }

  video {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 12px;
    background: var(--iron);
    object-fit: contain;
  }
</style>
