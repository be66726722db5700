<script lang="ts">
  import { PERSON } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import ArchiveArrowUp from '@lucide/svelte/icons/archive-arrow-up';
  import LockKeyhole from '@lucide/svelte/icons/lock-keyhole';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import BackupStatus from './BackupStatus.svelte';
  import Persistence from './Persistence.svelte';
</script>

<Screen title={m.backups_title()} back="/app/settings/">
  <BackupStatus />
  <p>{m.backups_about()}</p>
  <Persistence />
  {#snippet actions()}
    {#if vault.records.ids(PERSON).length > 0}
      <Button icon={LockKeyhole} tone="main" to="/app/backups/new/">{m.backup_make()}</Button>
    {:else}
      <Button icon={UserPlus} tone="main" to="/app/add/">{m.add_someone()}</Button>
    {/if}
    <Button icon={ArchiveArrowUp} to="/app/restore/">{m.restore_title()}</Button>
  {/snippet}
</Screen>
