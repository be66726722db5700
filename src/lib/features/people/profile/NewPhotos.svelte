<!-- Replaces somebody's photos or, with `/add` after their id in the address, adds to them. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { untrack } from 'svelte';
  import { mayRecognise } from '$lib/core/people/consent/consent';
  import { faceReadiness } from '$lib/core/people/faces/face-readiness.svelte';
  import GettingFacesReady from '$lib/core/people/faces/GettingFacesReady.svelte';
  import { isAnotherFace } from '$lib/core/people/faces/likeness';
  import { faceFrom, loadShots, type Shot } from '$lib/core/people/faces/shots';
  import { facesLeft } from '$lib/core/people/limits';
  import type { Person } from '$lib/core/people/person';
  import GettingReady from '$lib/core/settings/GettingReady.svelte';
  import { m } from '$lib/paraglide/messages';
  import { currentFragment, go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import FacesLeft from '../form/FacesLeft.svelte';
  import LookAlikeWarning from '../form/LookAlikeWarning.svelte';
  import { PhotoSession } from '../photos/photo-session.svelte';
  import PhotoCapture from '../photos/PhotoCapture.svelte';
  import { replacePhotos } from './edits';

  let { person }: { person: Person } = $props();

  const { id, name } = $derived(person);
  const isAdding = currentFragment().endsWith('/add');
  let session = $state.raw(isAdding ? undefined : new PhotoSession());
  let stored = $state.raw<readonly Shot[]>([]);

  const fresh = $derived(session?.shots.filter((shot) => !stored.includes(shot)) ?? []);
  const isDoubtful = $derived(isAnotherFace(person.face, faceFrom(fresh)));

  $effect(() => {
    if (!mayRecognise(person)) void go(`/app/person/#${id}`, { replaceState: true });
  });
  $effect(() => {
    if (!session && faceReadiness.isReady) void untrack(() => save(openStored));
  });

  async function openStored(): Promise<void> {
    stored = (await loadShots(id, person.face)).filter(({ fingerprint }) => fingerprint.length > 0);
    session = new PhotoSession(stored);
  }

  async function keep(shots: readonly Shot[]): Promise<void> {
    const question = {
      title: m.photos_doubt_title({ name }),
      consequence: m.photos_doubt({ name }),
      action: m.photos_doubt_action({ name }),
      icon: Check,
    };
    if (isDoubtful && !(await confirmFirst(question))) return;
    await replacePhotos(id, shots);
    await go(`/app/person/#${id}`, { replaceState: true });
  }
</script>

<Screen title={m.photos_title()} back="/app/person/#{id}">
  {#if !person.face && facesLeft(vault.records).today === 0}
    <FacesLeft />
  {:else if session}
    <PhotoCapture {session} />
  {:else}
    <GettingReady />
    <GettingFacesReady />
  {/if}
  {#if isDoubtful}<Notice tone="error">{m.photos_doubt({ name })}</Notice>{/if}
  {#snippet actions()}
    {#if session?.hasEnough}<LookAlikeWarning {id} {name} face={faceFrom(session.shots)} />{/if}
    <Button
      icon={Check}
      tone="main"
      disabled={!session?.hasEnough || session.busy || fresh.length === 0 || !faceReadiness.isReady}
      onclick={() => save(() => keep(session?.shots ?? []))}
    >
      {person.face && !isAdding ? m.photos_replace() : m.photos_keep()}
    </Button>
  {/snippet}
</Screen>
