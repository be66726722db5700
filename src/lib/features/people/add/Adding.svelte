<!-- Adds somebody: shows the step that their draft has reached, or why there is no room. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import { untrack } from 'svelte';
  import { routeTo, stepFor } from '$lib/core/people/drafts/steps';
  import { facesLeft, MAX_PEOPLE, peopleLeft } from '$lib/core/people/limits';
  import { findPerson } from '$lib/core/people/people';
  import { m } from '$lib/paraglide/messages';
  import { go } from '$lib/platform/i18n/navigation';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import FacesLeft from '../form/FacesLeft.svelte';
  import Added from './Added.svelte';
  import CuesStep from './CuesStep.svelte';
  import { AddingFlow, isRefused } from './flow.svelte';
  import NameStep from './NameStep.svelte';
  import NoteStep from './NoteStep.svelte';
  import PhotosStep from './PhotosStep.svelte';
  import WithoutFace from './WithoutFace.svelte';
  import YesStep from './YesStep.svelte';

  let { id, asked }: { id: string; asked: string | undefined } = $props();

  const SCREENS = {
    name: NameStep,
    note: NoteStep,
    yes: YesStep,
    photos: PhotosStep,
    cues: CuesStep,
  };

  let flow = $state.raw(new AddingFlow(untrack(() => id)));
  const added = $derived(findPerson(id));

  const step = $derived(stepFor(flow.draft, asked));
  const isFull = $derived(peopleLeft(vault.records) === 0);
  const needsFaceRoom = $derived(
    step === 'yes' || step === 'photos' || (step === 'cues' && flow.draft.face !== null),
  );
  const Step = $derived(SCREENS[step]);

  // With the step in the address, the screen stays put while the draft grows.
  $effect(() => {
    if (step !== asked && !added) void go(routeTo(id, step), { replaceState: true });
  });
</script>

{#if added}
  <Added person={added} />
{:else if isRefused(vault.records, id)}
  <Screen title={m.label_said_no()} back="/app/">
    <p>{m.draft_refused()}</p>
    {#snippet actions()}
      <Button icon={Users} tone="main" to="/app/">{m.back_to_people()}</Button>
    {/snippet}
  </Screen>
{:else if isFull || (needsFaceRoom && facesLeft(vault.records).today === 0)}
  <Screen title={m.add_someone()} back="/app/">
    {#if isFull}
      <Notice tone="news">{m.room_full({ limit: MAX_PEOPLE })}</Notice>
    {:else}
      <FacesLeft />
    {/if}
    {#if flow.draft.name}<p>{m.room_draft_kept({ name: flow.draft.name })}</p>{/if}
    {#snippet actions()}
      {#if !isFull}<WithoutFace {flow} />{/if}
      <Button icon={Users} tone="main" to="/app/">{m.back_to_people()}</Button>
    {/snippet}
  </Screen>
{:else}
  <Step bind:flow />
{/if}
