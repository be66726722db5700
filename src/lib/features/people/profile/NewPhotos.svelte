<script lang="ts">
  import LookAlikeWarning from '$lib/core/people/LookAlikeWarning.svelte';
  import type { Person } from '$lib/core/people/person';
  import { faceFrom } from '$lib/core/people/shots';
  import { m } from '$lib/paraglide/messages';
  import { go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { Booth } from '../photos/booth.svelte';
  import PhotoBooth from '../photos/PhotoBooth.svelte';
  import Check from '@lucide/svelte/icons/check';
  import { replacePhotos } from './edits';

  let { person }: { person: Person } = $props();
  const { id, name } = $derived(person);
  const booth = new Booth();

  async function keep(): Promise<void> {
    await replacePhotos(id, booth.shots);
    await go(`/app/person/#${id}`, { replaceState: true });
  }
</script>

<Screen title={m.photos_title()} back="/app/person/#{id}">
  <PhotoBooth {booth} />
  {#snippet actions()}
    {#if booth.hasEnough}<LookAlikeWarning {id} {name} face={faceFrom(booth.shots)} />{/if}
    <Button
      icon={Check}
      tone="main"
      disabled={!booth.hasEnough || booth.busy}
      onclick={() => save(keep)}
    >
      {person.face ? m.photos_replace() : m.photos_keep()}
    </Button>
  {/snippet}
</Screen>
