<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Clock from '@lucide/svelte/icons/clock';
  import { onMount } from 'svelte';
  import { saveDraftShots } from '$lib/core/people/drafts/draft';
  import { loadShots, SHOTS, type Shot } from '$lib/core/people/faces/shots';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import { PhotoSession } from '../photos/photo-session.svelte';
  import PhotoCapture from '../photos/PhotoCapture.svelte';
  import type { AddingFlow } from './flow.svelte';
  import StepScreen from './StepScreen.svelte';

  let { flow = $bindable() }: { flow: AddingFlow } = $props();
  let session = $state.raw<PhotoSession>();

  async function openSession(): Promise<void> {
    const { id, face } = flow.draft;
    session = new PhotoSession(await loadShots(id, face), (shots) =>
      save(() => saveDraftShots(id, shots)),
    );
  }

  async function later(): Promise<void> {
    const question = {
      title: m.photos_later_title(),
      consequence: m.photos_later_consequence({ least: SHOTS.min }),
      action: m.photos_later(),
      icon: Clock,
    };
    if (session?.shots.length && !(await confirmFirst(question))) return;
    await save(() => goOn([]));
  }

  async function goOn(shots: readonly Shot[]): Promise<void> {
    // A photo whose save failed is on screen, but not in the draft.
    const stored = flow.draft.face?.fingerprints.length ?? 0;
    if (shots.length !== stored) await saveDraftShots(flow.id, shots);
    await flow.goTo('cues');
  }

  onMount(() => void save(openSession));
</script>

<StepScreen {flow} step="photos" title={m.photos_title()}>
  {#if session}<PhotoCapture {session} />{/if}
  {#snippet actions()}
    {#if session?.hasEnough}
      <Button
        icon={ArrowRight}
        tone="main"
        disabled={session.busy}
        onclick={() => save(() => goOn(session?.shots ?? []))}
      >
        {m.continue_on()}
      </Button>
    {:else}
      <Button icon={Clock} disabled={!session || session.busy} onclick={later}>
        {m.photos_later()}
      </Button>
    {/if}
  {/snippet}
</StepScreen>
