<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { PERSON } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import FileButton from '$lib/ui/forms/FileButton.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { openFile, type PickedFile } from '../backup/backup-file';
  import { refusalText } from '../backup/refusal-text';

  let { onpick }: { onpick: (file: PickedFile) => void } = $props();
  let reading = $state(false);
  let refusal = $state.raw<unknown>();

  async function read([file]: [File, ...File[]]): Promise<void> {
    refusal = undefined;
    reading = true;
    try {
      onpick(await openFile(file));
    } catch (error) {
      refusal = error;
    }
    reading = false;
  }
</script>

<Screen
  title={m.restore_title()}
  back={vault.records.ids(PERSON).length > 0 ? '/app/backups/' : '/app/'}
>
  <p>{m.restore_about()}</p>
  <p class="soft">{m.restore_which_file()}</p>
  {#if refusal}<Notice tone="error">{refusalText(refusal)} {m.restore_unchanged()}</Notice>{/if}
  <p class="soft" role="status">{reading ? m.restore_opening() : ''}</p>
  {#snippet actions()}
    <FileButton icon={FolderOpen} tone="main" onpick={read}>{m.restore_pick()}</FileButton>
  {/snippet}
</Screen>
