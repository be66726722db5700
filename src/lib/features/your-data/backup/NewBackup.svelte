<!-- Asks for a passphrase, and makes a backup that is locked with it. -->
<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import LockKeyhole from '@lucide/svelte/icons/lock-keyhole';
  import { m } from '$lib/paraglide/messages';
  import { tidy } from '$lib/platform/i18n/text';
  import type { Records } from '$lib/platform/vault/records';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { makeBackup, MAX_FILE_MEGABYTES } from './backup-file';
  import { takeSnapshot } from './contents';
  import KeepBackup from './KeepBackup.svelte';
  import {
    asLocking,
    isLastPassphrase,
    LAST_PASSPHRASE,
    rememberPassphrase,
  } from './last-passphrase';
  import PassphraseField from './PassphraseField.svelte';
  import { RefusedFile } from './refusal';

  /**
   * The fewest characters in a passphrase. Whoever gets the file can guess without limit, so a PIN
   * is no protection.
   */
  const SHORTEST_PASSPHRASE = 10;

  let passphrase = $state('');
  let again = $state('');
  let shown = $state(false);
  let checked = $state(false);
  let isAnother = $state(false);
  let isTooBig = $state(false);
  let locking = $state(false);
  let made = $state.raw<{ file: File; of: Records }>();

  const tooShort = $derived(checked && tidy(passphrase).length < SHORTEST_PASSPHRASE);
  /** The passphrase of the last backup is typed once, and any other twice. */
  const isAskedAgain = $derived(isAnother || !vault.records.entry(LAST_PASSPHRASE));
  const differs = $derived(checked && asLocking(passphrase) !== asLocking(again));

  async function lock(): Promise<void> {
    locking = true;
    try {
      const of = vault.records;
      const secret = passphrase;
      const isNew = isAskedAgain;
      if (!isNew && !(await isLastPassphrase(secret))) {
        isAnother = true;
        checked = false;
        return;
      }
      const file = await makeBackup(await takeSnapshot(), secret);
      // A full phone must not keep the user from their backup.
      if (isNew) await rememberPassphrase(secret).catch(console.error);
      made = { file, of };
      passphrase = '';
      again = '';
    } catch (error) {
      if (!(error instanceof RefusedFile)) throw error;
      isTooBig = true;
    } finally {
      locking = false;
    }
  }
</script>

{#if made}
  <KeepBackup {...made} />
{:else}
  <Form check={() => (checked = true)} onsubmit={() => save(lock)}>
    <Screen title={isAskedAgain ? m.passphrase_title() : m.backup_make()} back="/app/backups/">
      <Notice icon={KeyRound}>{m.passphrase_warning()}</Notice>
      <PassphraseField
        label={m.passphrase()}
        hint={isAskedAgain ? m.passphrase_hint() : m.passphrase_last_hint()}
        error={tooShort ? m.passphrase_short({ count: SHORTEST_PASSPHRASE }) : undefined}
        autocomplete={isAskedAgain ? 'new-password' : 'current-password'}
        bind:value={passphrase}
        bind:shown
      />
      {#if isAnother}<Notice tone="news">{m.passphrase_another()}</Notice>{/if}
      {#if isAskedAgain}
        <PassphraseField
          label={m.passphrase_again()}
          error={differs ? m.passphrase_differs() : undefined}
          autocomplete="new-password"
          bind:value={again}
          bind:shown
        />
      {/if}
      {#if isTooBig}
        <Notice tone="error">
          {m.backup_too_big({ megabytes: MAX_FILE_MEGABYTES })}
        </Notice>
      {/if}
      <p class="soft" role="status">{locking ? m.backup_locking() : ''}</p>
      {#snippet actions()}
        <Button icon={LockKeyhole} tone="main" type="submit">{m.backup_lock()}</Button>
      {/snippet}
    </Screen>
  </Form>
{/if}
