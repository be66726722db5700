<!-- Keeps what the user noticed of somebody whom Find doesn't know, to name or merge later. -->
<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { peopleLeft } from '$lib/core/people/limits';
  import type { TappedTraits } from '$lib/core/traits/traits';
  import { m } from '$lib/paraglide/messages';
  import { go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import { addUnknownPerson } from './unknown-person';

  interface Props {
    words: string;
    tapped: TappedTraits;
    onsaved: () => void;
  }
  let { words, tapped, onsaved }: Props = $props();

  async function keep(): Promise<void> {
    const id = await addUnknownPerson(words, tapped);
    onsaved();
    await go(`/app/person/#${id}`);
  }
</script>

{#if peopleLeft(vault.records) > 0}
  <Chip icon={UserPlus} onclick={() => save(keep)}>{m.sighting_save()}</Chip>
{/if}
