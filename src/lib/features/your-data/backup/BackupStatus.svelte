<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { formatDay } from '$lib/platform/i18n/format';
  import { dayOf } from '$lib/platform/time/day';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import ShieldAlert from '@lucide/svelte/icons/shield-alert';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { hasUnsavedChanges, LAST_BACKUP } from './last-backup';

  const last = $derived(vault.records.get(LAST_BACKUP));
  const unsaved = $derived(hasUnsavedChanges(vault.records));
</script>

<Notice icon={last && !unsaved ? ShieldCheck : ShieldAlert}>
  {#if last}
    <p><strong>{unsaved ? m.backup_behind() : m.backup_up_to_date()}</strong></p>
    <p>{m.backup_last({ day: formatDay(dayOf(last.at)) })}</p>
  {:else}
    <strong>{m.backup_never()}</strong>
  {/if}
</Notice>
