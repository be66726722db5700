<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { hush } from '$lib/platform/device/sound-queue';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmation } from '$lib/ui/confirmation.svelte';
  import Field from '$lib/ui/Field.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { LOCK } from './lock-record';
  import Question from '@lucide/svelte/icons/circle-question-mark';
  import Fingerprint from '@lucide/svelte/icons/fingerprint-pattern';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import { onMount } from 'svelte';
  import { lock } from './lock.svelte';
  import WipeButton from './wipe/WipeButton.svelte';

  let typed = $state('');
  let problem = $state<() => string>();
  let forgotten = $state(false);

  // Either could give a name away.
  onMount(() => {
    confirmation.open?.answer(false);
    hush();
  });

  async function tryPasscode(): Promise<void> {
    problem = undefined;
    const attempt = await lock.tryPasscode(typed);
    if (attempt.result === 'wait') problem = () => m.lock_wait({ count: attempt.seconds });
    if (attempt.result === 'wrong') [problem, typed] = [m.lock_wrong, ''];
  }

  async function tryPasskey(): Promise<void> {
    problem = undefined;
    if ((await lock.tryPasskey()).result === 'wrong') problem = m.lock_phone_failed;
  }
</script>

<Form onsubmit={() => typed && save(tryPasscode)}>
  <Screen title={m.locked_title()}>
    <Field type="password" label={m.passcode()} bind:value={typed} />
    {#if problem}<Notice tone="error">{problem()}</Notice>{/if}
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
