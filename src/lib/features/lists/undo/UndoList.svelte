<!-- Offers to undo the latest list that was added to a group, and first says what that removes. -->
<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import { m } from '$lib/paraglide/messages';
  import { formatList } from '$lib/platform/i18n/format';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import { addedBy, latestListIn, undoKeptList, type KeptList } from './kept-lists';

  const MOST_NAMED = 12;

  let { group }: { group: string } = $props();

  const list = $derived(latestListIn(vault.records, group));
  let isAsking = $state(false);
  let removesTouched = $state(false);

  function ask(): void {
    removesTouched = false;
    isAsking = true;
  }

  function namesOf(people: readonly { name: string }[]): string {
    const names = people.slice(0, MOST_NAMED).map(({ name }) => name);
    return [...names, ...(people.length > MOST_NAMED ? ['…'] : [])].join(', ');
  }

  function undo(kept: KeptList, touched: readonly { id: string }[]): void {
    const alsoRemoved = removesTouched ? touched.map(({ id }) => id) : [];
    isAsking = false;
    void save(() => undoKeptList(kept, alsoRemoved));
  }
</script>

{#if list}
  <Chip icon={Undo2} onclick={ask}>{m.list_undo_later()}</Chip>
  {#if isAsking}
    {const { untouched, touched } = $derived(addedBy(vault.records, list))}
    {const count = $derived(untouched.length + (removesTouched ? touched.length : 0))}
    {const groups = $derived([...new Set(list.groups)])}
    <Dialog title={m.list_undo_later()} onclose={() => (isAsking = false)}>
      {#if groups.length > 1}
        <p><strong>{m.list_undo_groups({ groups: formatList(groups) })}</strong></p>
      {/if}
      <p>{m.list_undo_removes({ count })}</p>
      {#if list.joined.length > 0}<p>{m.list_undo_joined()}</p>{/if}
      {#if touched.length > 0}
        <Toggle
          label={m.list_undo_touched()}
          hint={namesOf(touched)}
          bind:checked={removesTouched}
        />
      {/if}
      <div class="pair">
        <Button icon={X} onclick={() => (isAsking = false)}>{m.cancel()}</Button>
        <Button icon={Undo2} tone="danger" onclick={() => undo(list, touched)}>
          {m.list_undo()}
        </Button>
      </div>
    </Dialog>
  {/if}
{/if}
