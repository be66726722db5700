<!--
  Asks for the passcode before the lock is changed, so that somebody who finds Halo unlocked can't
  change it.
-->
<script lang="ts">
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import X from '@lucide/svelte/icons/x';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import PasscodeField from './PasscodeField.svelte';

  interface Props {
    /** Names the change, as the title and on the button. */
    action: string;
    consequence?: string;
    onproved: () => unknown;
    onclose: () => void;
  }
  let { action, consequence, onproved, onclose }: Props = $props();

  let passcode = $state<PasscodeField>();

  async function submit(): Promise<void> {
    if (!(await passcode?.check())) return;
    const proceed = onproved;
    onclose();
    await proceed();
  }
</script>

<Dialog title={action} {onclose}>
  <p>{consequence} {m.lock_prove()}</p>
  <Form onsubmit={() => save(submit)}>
    <PasscodeField bind:this={passcode} />
    <Button icon={LockOpen} tone="main" type="submit">{action}</Button>
    <Button icon={X} onclick={onclose}>{m.cancel()}</Button>
  </Form>
</Dialog>
