<!-- Sets a new passcode, which the user types twice. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import Lock from '@lucide/svelte/icons/lock';
  import { setPasscode } from './lock-record';
  import { lock } from './lock.svelte';
  import { PASSCODE_LENGTH } from './passcode';

  let { ondone }: { ondone: () => void } = $props();
  let passcode = $state('');
  let again = $state('');
  let tried = $state(false);

  const tooShort = $derived(tried && passcode.length < PASSCODE_LENGTH.min);
  const differ = $derived(tried && passcode.normalize('NFKC') !== again.normalize('NFKC'));

  async function store(): Promise<void> {
    lock.open();
    await setPasscode(passcode);
    ondone();
  }
</script>

<Form check={() => (tried = true)} onsubmit={() => save(store)}>
  <Field
    type="password"
    label={m.passcode_new()}
    bind:value={passcode}
    limit={PASSCODE_LENGTH.max}
    error={tooShort ? m.passcode_short({ least: PASSCODE_LENGTH.min }) : undefined}
  />
  <Field
    type="password"
    label={m.passcode_again()}
    bind:value={again}
    error={differ ? m.passcode_differ() : undefined}
  />
  <p class="soft small">{m.lock_forgot_text()}</p>
  <Button icon={Lock} tone="main" type="submit">{m.passcode_set()}</Button>
</Form>
