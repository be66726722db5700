<!-- The full-screen camera with its rings. It has the session watch whatever it shows. -->
<script lang="ts">
  import { faceModels } from '$lib/engines/face/face-models.svelte';
  import { m } from '$lib/paraglide/messages';
  import type { Camera } from '$lib/platform/device/camera.svelte';
  import type { Route } from '$lib/platform/i18n/paths';
  import Button from '$lib/ui/Button.svelte';
  import CameraView from '$lib/ui/camera/CameraView.svelte';
  import { focusAfterArrival } from '$lib/ui/focus';
  import LanguageSwitch from '$lib/ui/LanguageSwitch.svelte';
  import ReadPage from '$lib/ui/voice/ReadPage.svelte';
  import X from '@lucide/svelte/icons/x';
  import { getAbortSignal, type Snippet } from 'svelte';
  import Rings from './Rings.svelte';
  import type { WhisperSession } from './session.svelte';

  interface Props {
    title: string;
    leave: { to: Route; label: string };
    camera: Camera;
    session: WhisperSession;
    /** Holds the session back, while the picture goes on. */
    waiting?: boolean;
    corner?: Snippet;
    notes: Snippet;
    /** The caption and the controls. */
    children: Snippet;
  }

  let { title, leave, camera, session, waiting, corner, notes, children }: Props = $props();
  let video = $state<HTMLVideoElement>();
  const ready = $derived(faceModels.status.state === 'ready' && !waiting);
  // A new stream can arrive in the same video element.
  const stream = $derived(camera.status.state === 'live' && camera.status.stream);

  $effect(() => {
    if (video && stream && ready) void session.watch(video, getAbortSignal());
  });
</script>

<svelte:head><title>{m.page_title({ title })}</title></svelte:head>

<main class="on-iron" data-backend={session.backend}>
  {#if camera.status.state === 'live'}
    {const { stream, mirrored } = $derived(camera.status)}
    <div class="view">
      <CameraView {stream} {mirrored} bind:video />
      {#if session.frame}<Rings captions={session.captions} frame={session.frame} {mirrored} />{/if}
    </div>
  {/if}
  <div class="top">
    <header>
      <Button icon={X} to={leave.to} round>{leave.label}</Button>
      <div>
        <h1 tabindex="-1" {@attach focusAfterArrival}>{title}</h1>
        <p>{m.on_this_phone_only()}</p>
      </div>
      <ReadPage />
      {@render corner?.()}
      <LanguageSwitch />
    </header>
    {@render notes()}
  </div>
  <div class="bottom">{@render children()}</div>
  <p class="unseen" aria-live="polite">{session.outputs.announcement}</p>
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
    background: linear-gradient(transparent, var(--shade) 5rem, var(--iron) 10rem);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  header div {
    flex: 1 1 7rem;
    padding-inline-start: 4px;
  }
  header > :global(nav) {
    /* One line at any text size, since it stands over the picture. */
    --text-small: min(0.9375rem, 5vw);
    flex-basis: 100%;
    justify-content: center;
    margin-block: -6px -0.625rem;
  }
  header p {
    font-size: 0.8125rem;
  }
  h1 {
    font-size: var(--text-body);
  }
</style>
