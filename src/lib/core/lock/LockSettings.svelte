<script lang="ts">
  import Fingerprint from '@lucide/svelte/icons/fingerprint-pattern';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Lock from '@lucide/svelte/icons/lock';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/forms/Choice.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { changeLock, LOCK, LOCK_MINUTES, removeLock } from './lock-record';
  import { lock } from './lock.svelte';
  import PasscodeDialog from './PasscodeDialog.svelte';
  import PasscodeForm from './PasscodeForm.svelte';
  import { createPasskey, hasPhoneLock } from './passkey';

  const record = $derived(vault.records.get(LOCK));
  let changing = $state(false);
  let refusal = $state<() => string>();

  async function addPasskey(): Promise<void> {
    refusal = undefined;
    const passkey = await createPasskey().catch(({ name }: Error) => {
      refusal = name === 'SecurityError' ? m.lock_phone_address : m.lock_phone_failed;
    });
    if (passkey) await save(() => changeLock({ passkey }));
  }

  const GUARDED = {
    passkey: { action: m.lock_phone_add, consequence: undefined, onproved: addPasskey },
    change: {
      action: m.passcode_change,
      consequence: undefined,
      onproved: () => (changing = true),
    },
    off: { action: m.lock_off, consequence: m.lock_off_consequence, onproved: removeLock },
  };
  let asking = $state<keyof typeof GUARDED>();
</script>

<Screen title={m.lock_title()} back="/app/settings/">
  <p>{m.lock_about()}</p>
  {#if !record || changing}
    <PasscodeForm ondone={() => (changing = false)} />
  {:else}
    <Notice tone="news" icon={Lock}>{m.lock_is_on()}</Notice>
    <Button icon={Lock} tone="main" onclick={() => lock.lockEverywhere()}>{m.lock_now()}</Button>
    <Choice
      label={m.lock_after()}
      hint={m.lock_after_hint()}
      options={LOCK_MINUTES.map((count) => ({
        value: count,
        label: m.minutes({ count }),
      }))}
      bind:value={
        () => record.afterMinutes, (afterMinutes) => save(() => changeLock({ afterMinutes }))
      }
    />
    {#await hasPhoneLock() then available}
      {#if record.passkey}
        <Button icon={Fingerprint} onclick={() => save(() => changeLock({ passkey: null }))}>
          {m.lock_phone_stop()}
        </Button>
      {:else if available}
        <Button icon={Fingerprint} onclick={() => (asking = 'passkey')}>
          {m.lock_phone_add()}
        </Button>
      {:else}
        <p class="soft small">{m.lock_phone_missing()}</p>
      {/if}
    {/await}
    {#if refusal}<Notice tone="error">{refusal()}</Notice>{/if}
    <Button icon={KeyRound} onclick={() => (asking = 'change')}>{m.passcode_change()}</Button>
    <Button icon={LockOpen} tone="danger" onclick={() => (asking = 'off')}>{m.lock_off()}</Button>
  {/if}
</Screen>

{#if asking}
  {const { action, consequence, onproved } = $derived(GUARDED[asking])}
  <PasscodeDialog
    action={action()}
    consequence={consequence?.()}
    {onproved}
    onclose={() => (asking = undefined)}
  />
{/if}
