<!--
  Offers to delete the photos or the whole entry of somebody who has said No. Either takes one
  confirmation.
-->
<script lang="ts">
  import ImageOff from '@lucide/svelte/icons/image-off';
  import Trash from '@lucide/svelte/icons/trash';
  import { confirmRemoval } from '$lib/core/people/confirmations';
  import { deleteFace, removePerson } from '$lib/core/people/people';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Notice from '$lib/ui/Notice.svelte';

  let { person }: { person: Person } = $props();

  async function deletePhotos({ id, name }: Person): Promise<void> {
    const question = {
      title: m.no_delete_photos_title({ name }),
      consequence: m.no_delete_photos_consequence(),
      action: m.no_delete_photos(),
      icon: ImageOff,
    };
    if (await confirmFirst(question)) await save(() => deleteFace(id));
  }

  async function remove({ id, name }: Person): Promise<void> {
    if (await confirmRemoval(name))
      await save(() => removePerson(id).then(() => go('/app/', { replaceState: true })));
  }
</script>

<Notice tone="news">
  {m.no_not_recognised({ name: person.name })}
  {person.face ? m.no_photos_remain() : m.no_photos_gone()}
</Notice>
{#if person.face}
  <Button icon={ImageOff} tone="main" onclick={() => deletePhotos(person)}>
    {m.no_delete_photos()}
  </Button>
{/if}
<Button icon={Trash} tone="danger" onclick={() => remove(person)}>
  {m.remove_action({ name: person.name })}
</Button>
