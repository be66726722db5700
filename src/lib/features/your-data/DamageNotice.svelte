<!-- Says which records are set aside because they can't be read. Nothing while there are none. -->
<script lang="ts">
  import ArchiveArrowUp from '@lucide/svelte/icons/archive-arrow-up';
  import Trash from '@lucide/svelte/icons/trash';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { damageIn, giveUpDamagedRecords } from './damage';
  import { labelOf } from './record-kinds';

  /** `withActions` adds buttons to restore a backup, and to clear the damaged records away. */
  let { withActions = false }: { withActions?: boolean } = $props();

  const lines = $derived(
    new Set(
      damageIn(vault.records).map(({ kind, name }) =>
        [name, labelOf(kind)()].filter(Boolean).join(': '),
      ),
    ),
  );

  async function clear(): Promise<void> {
    const question = {
      title: m.damage_clear_title(),
      consequence: m.damage_clear_consequence(),
      action: m.damage_clear(),
      icon: Trash,
    };
    if (await confirmFirst(question)) await save(giveUpDamagedRecords);
  }
</script>

{#if lines.size > 0}
  <Notice tone="error">
    <p>{m.damage_found()}</p>
    {#each lines as line (line)}<p><strong>{line}</strong></p>{/each}
  </Notice>
  {#if withActions}
    <Button icon={ArchiveArrowUp} to="/app/restore/">{m.restore_title()}</Button>
    <Button icon={Trash} tone="quiet" onclick={clear}>{m.damage_clear()}</Button>
  {/if}
{/if}
