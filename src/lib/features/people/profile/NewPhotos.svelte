<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { faceReadiness } from '$lib/core/people/face-readiness.svelte';
  import LookAlikeWarning from '$lib/core/people/LookAlikeWarning.svelte';
  import type { Person } from '$lib/core/people/person';
  import { faceFrom } from '$lib/core/people/shots';
  import { m } from '$lib/paraglide/messages';
  import { go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { PhotoSession } from '../photos/photo-session.svelte';
  import PhotoCapture from '../photos/PhotoCapture.svelte';
  import { replacePhotos } from './edits';

  let { person }: { person: Person } = $props();
  const { id, name } = $derived(person);
  const session = new PhotoSession();

  async function keep(): Promise<void> {
    await replacePhotos(id, session.shots);
    await go(`/app/person/#${id}`, { replaceState: true });
  }
</script>

<Screen title={m.photos_title()} back="/app/person/#{id}">
  <PhotoCapture {session} />
  {#snippet actions()}
    {#if session.hasEnough}<LookAlikeWarning {id} {name} face={faceFrom(session.shots)} />{/if}
    <Button
      icon={Check}
      tone="main"
      disabled={!session.hasEnough || session.busy || !faceReadiness.isReady}
      onclick={() => save(keep)}
    >
      {person.face ? m.photos_replace() : m.photos_keep()}
    </Button>
  {/snippet}
</Screen>
