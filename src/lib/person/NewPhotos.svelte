<script lang="ts">
  import { go } from '$lib/i18n/navigation';
  import { m } from '$lib/paraglide/messages';
  import LookAlikeWarning from '$lib/people/LookAlikeWarning.svelte';
  import type { Person } from '$lib/people/person';
  import { Booth } from '$lib/photos/booth.svelte';
  import PhotoBooth from '$lib/photos/PhotoBooth.svelte';
  import { faceFrom } from '$lib/photos/shots';
  import { save } from '$lib/storage/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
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
