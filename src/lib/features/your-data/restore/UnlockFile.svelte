<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import LockKeyholeOpen from '@lucide/svelte/icons/lock-keyhole-open';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { unlockBackup } from '../backup/backup-file';
  import type { Snapshot } from '../backup/contents';
  import type { LockedFile } from '../backup/locked-file';
  import PassphraseField from '../backup/PassphraseField.svelte';
  import { refusalText } from '../backup/refusal-text';

  interface Props {
    file: LockedFile;
    onunlock: (snapshot: Snapshot) => void;
    oncancel: () => void;
  }

  let { file, onunlock, oncancel }: Props = $props();
  let passphrase = $state('');
  let unlocking = $state(false);
  let refusal = $state.raw<unknown>();

  async function unlock(): Promise<void> {
    unlocking = true;
    try {
      onunlock(await unlockBackup(file, passphrase));
    } catch (error) {
      refusal = error;
    }
    unlocking = false;
  }
</script>

<Form check={() => (refusal = undefined)} onsubmit={unlock}>
  <Screen title={m.restore_unlock_title()}>
    <PassphraseField
      label={m.passphrase()}
      hint={m.restore_passphrase_hint()}
      error={refusal ? refusalText(refusal) : undefined}
      autocomplete="current-password"
      bind:value={passphrase}
    />
    <p class="soft" role="status">{unlocking ? m.restore_opening() : ''}</p>
    {#snippet actions()}
      <Button icon={LockKeyholeOpen} tone="main" type="submit">{m.restore_unlock()}</Button>
      <Button icon={FolderOpen} disabled={unlocking} onclick={oncancel}>
        {m.restore_other_file()}
      </Button>
    {/snippet}
  </Screen>
</Form>
