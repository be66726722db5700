<!-- Keeps what the user noticed of somebody whom Find doesn't know, to name or merge later. -->
<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { peopleLeft } from '$lib/core/people/limits';
  import { m } from '$lib/paraglide/messages';
  import { go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { addUnknownPerson } from './unknown-person';

  let { words, onsaved }: { words: string; onsaved: () => void } = $props();

  async function keep(): Promise<void> {
    const id = await addUnknownPerson(words);
    onsaved();
    await go(`/app/person/#${id}`);
  }
</script>

{#if peopleLeft(vault.records) > 0}
  <Button icon={UserPlus} onclick={() => save(keep)}>{m.sighting_save()}</Button>
{/if}
