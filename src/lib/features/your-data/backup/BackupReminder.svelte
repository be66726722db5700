<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Clock from '@lucide/svelte/icons/clock';
  import LockKeyhole from '@lucide/svelte/icons/lock-keyhole';
  import { REMINDER_DISMISSED, shouldRemind } from './last-backup';

  const dismiss = (): Promise<void> =>
    vault.commit((edit) => edit.put(REMINDER_DISMISSED, Date.now()));
</script>

{#if shouldRemind(vault.records, Date.now())}
  <div class="card stack">
    <p>{m.backup_reminder()}</p>
    <div class="pair">
      <Button icon={LockKeyhole} to="/app/backups/">{m.backup_now()}</Button>
      <Button icon={Clock} tone="quiet" onclick={() => save(dismiss)}>{m.backup_later()}</Button>
    </div>
  </div>
{/if}
