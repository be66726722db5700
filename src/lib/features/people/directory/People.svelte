<!-- The People screen: everybody in Halo, or the ways to begin while there is nobody. -->
<script lang="ts" module>
  /** The list, with its figures. It is loaded once there is somebody, and then kept for Back. */
  let Directory = $state.raw<typeof import('./Directory.svelte').default>();
</script>

<script lang="ts">
  import ArchiveArrowUp from '@lucide/svelte/icons/archive-arrow-up';
  import Link from '@lucide/svelte/icons/link';
  import ListPlus from '@lucide/svelte/icons/list-plus';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { Snippet } from 'svelte';
  import EmptyPeople from '$lib/core/people/display/EmptyPeople.svelte';
  import { DRAFT } from '$lib/core/people/drafts/draft';
  import { everybody } from '$lib/core/people/people';
  import { addSamples } from '$lib/core/people/samples/samples';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';

  let { notices }: { notices: Snippet } = $props();

  const isEmpty = $derived(everybody().length + vault.records.all(DRAFT).length === 0);

  $effect(() => {
    if (!isEmpty) void import('./Directory.svelte').then((part) => (Directory = part.default));
  });
</script>

{#snippet addFirst()}
  <Button icon={UserPlus} tone="main" to="/app/add/">{m.add_someone()}</Button>
{/snippet}

<Screen title={m.tab_people()} dense wide={!isEmpty} actions={isEmpty ? addFirst : undefined}>
  {#if isEmpty}
    {@render notices()}
    <EmptyPeople text={m.people_empty()} />
    <Button icon={Sparkles} onclick={() => save(addSamples)}>{m.samples_try()}</Button>
    <Button icon={ListPlus} tone="quiet" to="/app/list/">{m.list_title()}</Button>
    <Button icon={ArchiveArrowUp} tone="quiet" to="/app/restore/">{m.restore_title()}</Button>
    <Button icon={Link} tone="quiet" to="/app/receive/">
      {#await import('$lib/features/helper/cards')}
        {m.receive_paste()}
      {:then { spareCards }}
        {spareCards(vault.records).length > 0 ? m.cards_spare() : m.receive_paste()}
      {/await}
    </Button>
  {:else if Directory}
    <Directory {notices} />
  {/if}
</Screen>
