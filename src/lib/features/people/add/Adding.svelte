<script lang="ts">
  import { additionsLeft } from '$lib/core/people/limits';
  import { findPerson } from '$lib/core/people/people';
  import { go } from '$lib/platform/i18n/navigation';
  import { untrack } from 'svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Added from './Added.svelte';
  import CuesStep from './CuesStep.svelte';
  import { AddingFlow } from './flow.svelte';
  import NameStep from './NameStep.svelte';
  import NoRoom from './NoRoom.svelte';
  import NoteStep from './NoteStep.svelte';
  import PhotosStep from './PhotosStep.svelte';
  import { routeTo, stepFor } from './steps';
  import YesStep from './YesStep.svelte';

  let { id, asked }: { id: string; asked: string | undefined } = $props();

  const SCREENS = {
    name: NameStep,
    note: NoteStep,
    yes: YesStep,
    photos: PhotosStep,
    cues: CuesStep,
  };

  const flow = new AddingFlow(untrack(() => id));
  const added = $derived(findPerson(id));
  const room = $derived(additionsLeft(vault.records));
  const step = $derived(stepFor(flow.draft, asked));
  const Step = $derived(SCREENS[step]);

  // With the step in the address, the screen stays put while the draft grows.
  $effect(() => {
    if (step !== asked && !added) void go(routeTo(id, step), { replaceState: true });
  });
</script>

{#if added}
  <Added person={added} />
{:else if room.today <= 0}
  <NoRoom full={room.inAll === 0} waiting={flow.draft.name} />
{:else}
  <Step {flow} />
{/if}
