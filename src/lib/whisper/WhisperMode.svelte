<script lang="ts">
  import { Camera, openCamera, type CameraChoice, type Feed } from '$lib/device/camera.svelte';
  import CameraFailure from '$lib/device/CameraFailure.svelte';
  import { say } from '$lib/device/speech';
  import { earbud } from '$lib/earbud/earbud.svelte';
  import EarbudDialog from '$lib/earbud/EarbudDialog.svelte';
  import { faceModels } from '$lib/face/face-models.svelte';
  import GettingReady from '$lib/face/GettingReady.svelte';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Ear from '@lucide/svelte/icons/ear';
  import History from '@lucide/svelte/icons/history';
  import Play from '@lucide/svelte/icons/play';
  import Repeat from '@lucide/svelte/icons/repeat';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import SwitchCamera from '@lucide/svelte/icons/switch-camera';
  import X from '@lucide/svelte/icons/x';
  import { getAbortSignal, untrack } from 'svelte';
  import CaptionCard from './CaptionCard.svelte';
  import { captionOf, leadingCaption } from './captions';
  import { recent } from './recent.svelte';
  import { WhisperSession } from './session.svelte';
  import Stage from './Stage.svelte';
  import WhoWasThat from './WhoWasThat.svelte';

  let { demo }: { demo: boolean } = $props();

  const session = new WhisperSession(untrack(() => demo));
  const camera = new Camera();
  let facing: CameraChoice['facing'] = 'environment';
  let video = $state<HTMLVideoElement>();
  // Browsers speak only after a tap, so a reloaded page asks again too.
  let askingEarbud = $state(!earbud.answeredLately || !navigator.userActivation.hasBeenActive);
  let showingRecent = $state(false);

  const captions = $derived(
    session.sightings.map((sighting) => captionOf(sighting, session.people)),
  );
  const meetings = $derived(recent.among(session.people));
  const modelsReady = $derived(faceModels.status.state === 'ready');

  const openFeed = (): Promise<Feed> => (demo ? session.openDemoCamera() : openCamera({ facing }));

  function switchCamera(): void {
    facing = facing === 'user' ? 'environment' : 'user';
    void camera.start(openFeed);
  }

  $effect(() => {
    if (demo && !modelsReady) return;
    untrack(() => void camera.start(openFeed));
    return () => camera.stop();
  });

  $effect(() => {
    // A meeting that began behind the question would use up its line in silence.
    if (!video || !modelsReady || askingEarbud) return;
    void session.watch(video, getAbortSignal());
  });
</script>

<svelte:head><title>{m.page_title({ title: m.whisper_mode() })}</title></svelte:head>

<Stage {camera} {captions} frame={session.frame} bind:video>
  {#snippet top()}
    <header data-backend={session.backend}>
      <Button icon={X} to="/app/" round>{m.whisper_leave()}</Button>
      <div>
        <h1>{m.whisper_mode()}</h1>
        <p class="small"><ShieldCheck size={16} aria-hidden="true" /> {m.on_this_phone_only()}</p>
      </div>
      {#if !demo}<Button icon={SwitchCamera} onclick={switchCamera} round>
          {m.camera_switch()}
        </Button>{/if}
    </header>
    {#if demo}
      <p class="small note">{m.demo_camera_note()}</p>
    {:else if !session.people.some((person) => person.face)}
      <p class="small note">{m.whisper_nobody()}</p>
    {/if}
    {#if !earbud.checked}
      <Button icon={Ear} onclick={() => (askingEarbud = true)}>{m.earbud_not_checked()}</Button>
    {/if}
  {/snippet}

  {#snippet bottom()}
    <GettingReady />
    {#if camera.status.state === 'failed'}
      <CameraFailure problem={camera.status.problem} onretry={() => camera.start(openFeed)} />
    {:else if camera.status.state === 'starting' && !demo}
      <p class="card" role="status">{m.camera_waiting()}</p>
    {:else if session.frame}
      <CaptionCard caption={leadingCaption(captions)} />
    {:else if modelsReady && !askingEarbud}
      <p class="card soft">{m.camera_no_picture()}</p>
    {/if}
    {#if camera.status.state === 'live'}
      {const [latest] = $derived(meetings)}
      <div class="pair controls">
        <Button icon={History} onclick={() => (showingRecent = true)}>{m.who_was_that()}</Button>
        <Button
          icon={Repeat}
          disabled={!latest}
          onclick={() => latest && say(latest.person.line.text)}
        >
          {m.say_again()}
        </Button>
      </div>
    {/if}
    {#if !demo && (camera.status.state !== 'live' || session.people.length === 0)}
      <Button icon={Play} to="/app/whisper/#demo">{m.demo_camera_use()}</Button>
    {/if}
  {/snippet}
</Stage>

{#if askingEarbud}<EarbudDialog ondone={() => (askingEarbud = false)} />{/if}
{#if showingRecent}<WhoWasThat {meetings} onclose={() => (showingRecent = false)} />{/if}

<style>
  header {
    display: grid;
    grid-template-columns: var(--icon-control) 1fr var(--icon-control);
    align-items: center;
    gap: 0.25rem;
  }
  header div,
  .note {
    text-align: center;
  }
  h1 {
    font-size: var(--text-body);
  }
  p :global(svg) {
    vertical-align: -0.15em;
  }
  .controls {
    font-size: var(--text-small);
  }
</style>
