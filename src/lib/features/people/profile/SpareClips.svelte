<!-- The second clips that a joining of two entries has left, to play, put to use or delete. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { deleteClip, spareClipsOf, swapClips, type ClipRole } from '$lib/core/people/clips/clips';
  import PlayClip from '$lib/core/people/clips/PlayClip.svelte';
  import SignClip from '$lib/core/people/clips/SignClip.svelte';
  import type { PersonId } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { CLIP_WORDING } from '../clips/wording';

  let { id }: { id: PersonId } = $props();

  const spares = $derived(spareClipsOf(vault.records, id));

  async function remove(holder: string, role: ClipRole): Promise<void> {
    const question = {
      title: m.clip_delete_title(),
      consequence: m.clip_delete_consequence(),
      action: m.clip_delete(),
      icon: Trash,
    };
    if (await confirmFirst(question)) await save(() => deleteClip(holder, role));
  }
</script>

{#if spares.length > 0}
  <Section title={m.spare_clips()}>
    {#each spares as { holder, role } (holder)}
      {const label = $derived(CLIP_WORDING[role].title())}
      <div class="row" role="group" aria-label={label}>
        {#if role === 'sign'}<SignClip id={holder} />{:else}<PlayClip
            id={holder}
            {role}
            {label}
          />{/if}
        <Button icon={Check} onclick={() => save(() => swapClips(holder, role))}>
          {m.spare_clip_use()}
        </Button>
        <Button icon={Trash} round onclick={() => remove(holder, role)}>{m.clip_delete()}</Button>
      </div>
    {/each}
  </Section>
{/if}
