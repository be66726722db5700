<!--
  The camera with its rings. Nothing lies over the picture, so no face that is read can be hidden.
-->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { getAbortSignal, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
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
  import Announcements from './Announcements.svelte';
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
    /** A line or two, above the picture. */
    status: Snippet;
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
    status,
    noPicture,
    caption,
    controls,
  }: Props = $props();

  let video = $state<HTMLVideoElement>();
  let heading = $state<HTMLElement>();

  const ready = $derived(faceModels.status.state === 'ready' && !waiting);
  // This is the whole status and not a flag, since a new stream can arrive in the same video
  // element.
  const live = $derived(camera.status.state === 'live' ? camera.status : undefined);

  function viewNow(): View | null {
    if (!video || !live) return null;
    const isCovered = !!document.querySelector('dialog[open]');
    return {
      width: video.clientWidth,
      height: video.clientHeight,
      mirrored: live.mirrored,
      isCovered,
    };
  }

  /** Controls come and go here. When the one in focus goes, the focus moves to the heading. */
  function catchFocus(main: HTMLElement): () => void {
    let focused: Element | null = null;
    const stopFollowing = on(main, 'focusin', () => (focused = document.activeElement));
    const observer = new MutationObserver(() => {
      if (focused?.isConnected === false && document.activeElement === document.body)
        heading?.focus();
    });
    observer.observe(main, { childList: true, subtree: true });
    return () => {
      stopFollowing();
      observer.disconnect();
    };
  }

  $effect(() => {
    if (video && live && ready) void session.watch(video, viewNow, getAbortSignal());
  });
</script>

<svelte:head><title>{m.page_title({ title })}</title></svelte:head>

<main
  class={['on-iron', { failed: camera.status.state === 'failed' }]}
  data-backend={session.backend}
  {@attach catchFocus}
>
  <header>
    <Button icon={X} to={leave.to} onclick={returnToOrigin} round>{leave.label}</Button>
    <h1 bind:this={heading} tabindex="-1" {@attach focusAfterArrival}>{title}</h1>
    <LanguageButton />
    <ReadPage />
    {@render corner?.()}
  </header>

  <div class="status">{@render status()}</div>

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
  <Announcements of={session.liveText} />
</main>

<style>
  /*
   * Every row but the picture's has one height in all states. Otherwise a long line or a new button
   * could push its own face out of the picture.
   */
  main {
    --side: 10px;
    --status: 68px;
    /* The words around the picture grow only as far as they leave room for it. */
    --text-note: min(var(--text-small), 4.4vmin, 17px);
    position: fixed;
    inset: 0;
    display: grid;
    grid-template:
      'header' 48px
      'status' var(--status)
      'view' minmax(0, 1fr)
      'caption' min(max(7.25rem, 16dvh), 26dvh, 148px)
      'controls' 68px / minmax(0, 1fr);
    padding: max(4px, env(safe-area-inset-top)) env(safe-area-inset-right)
      max(4px, env(safe-area-inset-bottom)) env(safe-area-inset-left);
  }

  /* With no camera, what happened and what to do take the whole screen. */
  .failed {
    grid-template:
      'header' 48px
      'view' minmax(0, 1fr)
      'controls' auto / minmax(0, 1fr);
  }

  main.failed > :is(.status, .caption) {
    display: none;
  }

  @media (orientation: landscape) {
    main:not(.failed) {
      grid-template:
        'view header' 48px
        'view status' var(--status)
        'view caption' minmax(0, 1fr)
        'view controls' 68px / minmax(0, 1fr) clamp(320px, 40vw, 26rem);
      padding-top: 0;
      padding-bottom: env(safe-area-inset-bottom);
    }

    .caption {
      align-self: end;
      height: min(100%, 15rem);
    }
  }

  .status,
  .caption,
  .controls {
    padding-inline: var(--side);
    font-size: var(--text-note);
  }

  /* A dialog belongs to a row, but has the whole screen for its words. */
  main :global(dialog) {
    font-size: var(--text-body);
    line-height: 1.5;
  }

  header {
    grid-area: header;
    display: flex;
    align-items: center;
    padding-inline: 4px;
  }

  /* The bar's buttons are bare icons, so that the picture and the caption stand out. */
  header > :global(.button) {
    border-color: transparent;
    background: none;
    box-shadow: none;
  }

  h1 {
    flex: 1;
    font-size: min(var(--text-body), 4.8vmin);
  }

  .status {
    grid-area: status;
    display: flex;
    align-items: safe center;
    padding-bottom: 4px;
    overflow-y: auto;
    line-height: 1.15;
  }

  .view {
    grid-area: view;
    position: relative;
    background: #000;
  }

  .no-picture {
    justify-content: safe center;
    gap: 10px;
    height: 100%;
    padding: 8px max(var(--side), (100% - var(--column)) / 2);
    overflow-y: auto;
    background: var(--ground);
    font-size: min(var(--text-body), 5.4vmin);
    text-align: center;
  }

  .no-picture > :global(*) {
    flex: none;
  }

  .caption {
    grid-area: caption;
    display: grid;
    gap: 6px;
    padding-top: 8px;
    overflow-y: auto;
  }

  .controls {
    grid-area: controls;
    display: grid;
    padding-top: 4px;
  }
</style>
