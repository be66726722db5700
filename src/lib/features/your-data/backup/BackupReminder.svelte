<!-- A quiet line that says what isn't backed up. It stays away for a week once dismissed. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { m } from '$lib/paraglide/messages';
  import { pathTo } from '$lib/platform/i18n/paths';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import { dismissReminder, shouldRemind, unsavedInWords } from './last-backup';
</script>

{#if shouldRemind(vault.records, Date.now())}
  <div class="soft">
    <p>{unsavedInWords(vault.records)}</p>
    <a href={pathTo('/app/backups/')}>{m.backup_now()}</a>
    <button type="button" title={m.backup_later()} onclick={() => save(dismissReminder)}>
      <X size={18} aria-hidden="true" /><span class="unseen">{m.backup_later()}</span>
    </button>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    font-size: 0.875rem;
    line-height: 1.25;
  }
  p {
    flex: 1 1 8rem;
    max-width: max-content;
    margin-inline-end: 8px;
  }
  a,
  button {
    display: grid;
    place-items: center;
    min-height: 36px;
  }
  a {
    font-weight: 700;
  }
  button {
    width: 40px;
    margin-inline: auto -8px;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }
  @container (width >= 42rem) {
    div {
      width: fit-content;
    }
  }
</style>
