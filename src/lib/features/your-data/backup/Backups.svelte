<script lang="ts">
  import ArchiveArrowUp from '@lucide/svelte/icons/archive-arrow-up';
  import LockKeyhole from '@lucide/svelte/icons/lock-keyhole';
  import ShieldAlert from '@lucide/svelte/icons/shield-alert';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { m } from '$lib/paraglide/messages';
  import { formatDay } from '$lib/platform/i18n/format';
  import { dayOf } from '$lib/platform/time/day';
  import { HISTORY } from '$lib/platform/vault/history';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { LAST_BACKUP, needsBackup, unsavedCount, unsavedInWords } from './last-backup';
  import Persistence from './Persistence.svelte';

  const last = $derived(vault.records.get(LAST_BACKUP));
  const unsaved = $derived(unsavedCount(vault.records) > 0);
</script>

<Screen title={m.backups_title()} back="/app/settings/">
  <Notice icon={last && !unsaved ? ShieldCheck : ShieldAlert}>
    {#if last}
      <p><strong>{unsaved ? m.backup_behind() : m.backup_up_to_date()}</strong></p>
      <p>
        {unsaved
          ? unsavedInWords(vault.records)
          : m.backup_last({ day: formatDay(dayOf(last.at)) })}
      </p>
    {:else}
      <strong>{m.backup_never()}</strong>
    {/if}
  </Notice>
  <p>{m.backups_about()}</p>
  <p>{m.backups_in_step()}</p>
  <Persistence />
  {#snippet actions()}
    {#if vault.records.entries.some((entry) => needsBackup(entry) && entry.kind !== HISTORY.name) || unsaved}
      <Button icon={LockKeyhole} tone="main" to="/app/backups/new/">{m.backup_make()}</Button>
    {:else}
      <Button icon={UserPlus} tone="main" to="/app/add/">{m.add_someone()}</Button>
    {/if}
    <Button icon={ArchiveArrowUp} to="/app/restore/">{m.restore_title()}</Button>
  {/snippet}
</Screen>
