<script lang="ts">
  import LockKeyhole from '@lucide/svelte/icons/lock-keyhole';
  import X from '@lucide/svelte/icons/x';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import { dismissReminder, shouldRemind, unsavedInWords } from './last-backup';
</script>

{#if shouldRemind(vault.records, Date.now())}
  <div class="row">
    <p class="small">{unsavedInWords(vault.records)}</p>
    <Chip icon={LockKeyhole} to="/app/backups/">{m.backup_now()}</Chip>
    <Button icon={X} tone="quiet" round onclick={() => save(dismissReminder)}>
      {m.backup_later()}
    </Button>
  </div>
{/if}

<style>
  div {
    gap: 0 4px;
    padding-inline-start: 14px;
    border-radius: var(--pill);
    background: var(--indigo-wash);
  }
  p {
    flex: 1 1 6rem;
    line-height: 1.2;
  }
</style>
