<script lang="ts">
  import Question from '@lucide/svelte/icons/circle-question-mark';
  import Fingerprint from '@lucide/svelte/icons/fingerprint-pattern';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import { onMount } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import { hush } from '$lib/platform/device/sound/sound-queue';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmation } from '$lib/ui/confirmation.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { LOCK } from './lock-record';
  import { lock } from './lock.svelte';
  import PasscodeField from './PasscodeField.svelte';
  import WipeButton from './wipe/WipeButton.svelte';

  let passcode = $state<PasscodeField>();
  let phoneRefused = $state(false);
  let forgotten = $state(false);

  // Close any open question and stop any speech, since either could give a name away.
  onMount(() => {
    confirmation.open?.answer(false);
    hush();
  });

  async function tryPasskey(): Promise<void> {
    phoneRefused = false;
    phoneRefused = (await lock.tryPasskey()).result === 'wrong';
  }
</script>

<Form onsubmit={() => save(async () => passcode?.check())}>
  <Screen title={m.locked_title()}>
    <PasscodeField bind:this={passcode} />
    {#if phoneRefused}<Notice tone="error">{m.lock_phone_failed()}</Notice>{/if}
    <Button
      icon={Question}
      tone="quiet"
      aria-expanded={forgotten}
      onclick={() => (forgotten = !forgotten)}
    >
      {m.lock_forgot()}
    </Button>
    {#if forgotten}
      <p>{m.lock_forgot_text()}</p>
      <WipeButton />
    {/if}
    {#snippet actions()}
      <Button icon={LockOpen} tone="main" type="submit">{m.unlock()}</Button>
      {#if vault.records.get(LOCK)?.passkey}
        <Button icon={Fingerprint} onclick={tryPasskey}>{m.lock_use_phone()}</Button>
      {/if}
    {/snippet}
  </Screen>
</Form>
