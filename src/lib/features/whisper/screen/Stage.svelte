<!--
  The camera with its rings. Nothing lies over the picture, so no face that is read can be hidden.
-->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { getAbortSignal, type Snippet } from 'svelte';
  import { faceModels } from '$lib/engines/face/face-models.svelte';
  import { m } from '$lib/paraglide/messages';
  import type { Camera } from '$lib/platform/device/camera.svelte';
  import type { Route } from '$lib/platform/i18n/paths';
  import Button from '$lib/ui/Button.svelte';
  import CameraView from '$lib/ui/camera/CameraView.svelte';
  import { focusAfterArrival } from '$lib/ui/navigation/focus';
  import LanguageButton from '$lib/ui/navigation/LanguageButton.svelte';
  import { returnToOrigin } from '$lib/ui/navigation/way-back.svelte';
  import ReadPage from '$lib/ui/voice/ReadPage.svelte';
  import type { WhisperSession } from '../session.svelte';
  import Rings from './Rings.svelte';
  import type { View } from './view';

  interface Props {
    title: string;
    leave: { to: Route; label: string };
    camera: Camera;
    session: WhisperSession;
    /** Holds the session back, while the picture goes on. */
    waiting?: boolean;
    corner?: Snippet;
    notes: Snippet;
    /** Takes the picture's place while there is none. */
    noPicture: Snippet;
    caption: Snippet;
    controls: Snippet;
  }

  let {
    title,
    leave,
    camera,
    session,
    waiting,
    corner,
    notes,
    noPicture,
    caption,
    controls,
  }: Props = $props();

  let video = $state<HTMLVideoElement>();

  const ready = $derived(faceModels.status.state === 'ready' && !waiting);
  // This is the whole status and not a flag, since a new stream can arrive in the same video
  // element.
  const live = $derived(camera.status.state === 'live' ? camera.status : undefined);

  function viewNow(): View | null {
    if (!video || !live || document.querySelector('dialog[open]')) return null;
    return { width: video.clientWidth, height: video.clientHeight, mirrored: live.mirrored };
  }

  $effect(() => {
    if (video && live && ready) void session.watch(video, viewNow, getAbortSignal());
  });
</script>

<svelte:head><title>{m.page_title({ title })}</title></svelte:head>

<main class="on-iron" data-backend={session.backend}>
  <header>
    <Button icon={X} to={leave.to} onclick={returnToOrigin} round>{leave.label}</Button>
    <h1 tabindex="-1" {@attach focusAfterArrival}>{title}</h1>
    <LanguageButton />
    <ReadPage />
    {@render corner?.()}
  </header>

  <div class="notes">{@render notes()}</div>

  <div class="view">
    {#if live}
      <CameraView stream={live.stream} mirrored={live.mirrored} bind:video />
      {#if session.scene}
        <Rings
          labels={session.labels}
          boxes={session.scene.boxes}
          frame={session.scene.frame}
          mirrored={live.mirrored}
        />
      {/if}
    {:else}
      <div class="no-picture stack">{@render noPicture()}</div>
    {/if}
  </div>

  <div class="caption">{@render caption()}</div>
  <div class="controls">{@render controls()}</div>
  <p class="unseen" aria-live="polite">{session.liveText}</p>
</main>

<style>
  /* The caption's row has one height, or a long line could push its own face out of the picture. */
  main {
    --side: 10px;
    /* Large text grows only as far as it leaves room for the picture. */
    --text-note: min(var(--text-small), 4.4vmin);
    position: fixed;
    inset: 0;
    display: grid;
    grid-template:
      'header' auto
      'notes' fit-content(24dvh)
      'view' minmax(0, 1fr)
      'caption' clamp(96px, 18dvh, 8.5rem)
      'controls' auto / minmax(0, 1fr);
    gap: 6px;
    padding: max(6px, env(safe-area-inset-top)) env(safe-area-inset-right)
      max(8px, env(safe-area-inset-bottom)) env(safe-area-inset-left);
  }

  @media (orientation: landscape) {
    main {
      grid-template:
        'view header' auto
        'view notes' fit-content(26dvh)
        'view caption' minmax(0, 1fr)
        'view controls' auto / minmax(0, 1fr) clamp(300px, 42vw, 28rem);
      column-gap: 0;
    }

    .caption {
      align-self: end;
      height: min(100%, 11rem);
    }
  }

  header,
  .notes,
  .caption,
  .controls {
    padding-inline: var(--side);
  }

  header {
    grid-area: header;
    display: flex;
    align-items: center;
    gap: 4px;
  }

  h1 {
    flex: 1;
    padding-inline: 4px;
    font-size: min(var(--text-body), 5vmin);
  }

  .notes {
    grid-area: notes;
    overflow-y: auto;
    font-size: var(--text-note);
  }

  .view {
    grid-area: view;
    position: relative;
    background: #000;
  }

  .no-picture {
    height: 100%;
    padding: 1rem var(--side);
    overflow-y: auto;
    background: var(--ground);
  }

  .no-picture > :global(*) {
    flex: none;
  }

  .caption {
    grid-area: caption;
    display: grid;
    gap: 6px;
    overflow-y: auto;
    font-size: var(--text-note);
  }

  .controls {
    grid-area: controls;
  }
</style>
