<!--
  Shares or downloads a finished backup. It is a screen of its own, because sharing needs a fresh
  tap and locking the file outlasts one.
-->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Download from '@lucide/svelte/icons/download';
  import FileLock from '@lucide/svelte/icons/file-lock';
  import Share from '@lucide/svelte/icons/share-2';
  import { m } from '$lib/paraglide/messages';
  import { saveFile } from '$lib/platform/device/save-file';
  import { canShare, share } from '$lib/platform/device/share';
  import type { Records } from '$lib/platform/vault/records';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import DamageNotice from '../DamageNotice.svelte';
  import { peopleIn } from './contents';
  import { markBackupKept } from './last-backup';

  let { file, of }: { file: File; of: Records } = $props();
  let outcome = $state<'downloaded' | 'shared' | 'not-shared'>();

  const isShareable = $derived(canShare({ files: [file] }));
  const kept = $derived(outcome === 'downloaded' || outcome === 'shared');

  async function keep(way: 'downloaded' | 'shared'): Promise<void> {
    await save(() => markBackupKept(of, file.lastModified));
    outcome = way;
  }

  function saveHere(): void {
    saveFile(file);
    void keep('downloaded');
  }

  async function send(): Promise<void> {
    const result = await share({ files: [file] });
    if (result === 'shared') await keep(result);
    if (result === 'failed') outcome = 'not-shared';
  }
</script>

<Screen title={m.backup_ready()} back="/app/backups/">
  <Notice icon={FileLock}>
    <p><strong>{file.name}</strong></p>
    <p>{m.backup_holds({ count: peopleIn(of).length })}</p>
  </Notice>
  <DamageNotice />
  <p>{m.backup_keep_elsewhere()}</p>
  <p class="soft small">{m.backup_leaves_out()}</p>
  {#if outcome === 'not-shared'}
    <Notice tone="error">{m.backup_share_failed()}</Notice>
  {:else if outcome}
    <Notice tone="news" icon={Check}>
      {outcome === 'shared' ? m.backup_shared() : m.backup_downloaded()}
    </Notice>
  {/if}
  {#snippet actions()}
    {#if isShareable}
      <Button icon={Share} tone={kept ? 'plain' : 'main'} onclick={send}>
        {m.backup_share()}
      </Button>
    {/if}
    <Button icon={Download} tone={kept || isShareable ? 'plain' : 'main'} onclick={saveHere}>
      {m.backup_download()}
    </Button>
    {#if kept}<Button icon={Check} tone="main" to="/app/backups/">{m.done()}</Button>{/if}
  {/snippet}
</Screen>
