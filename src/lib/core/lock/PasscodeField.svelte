<!-- Asks for the passcode. The form around it calls `check` when it is submitted. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Field from '$lib/ui/forms/Field.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { lock } from './lock.svelte';

  let typed = $state('');
  let problem = $state<() => string>();

  export async function check(): Promise<boolean> {
    if (!typed) return false;
    problem = undefined;
    const attempt = await lock.tryPasscode(typed);
    if (attempt.result === 'wait') problem = () => m.lock_wait({ count: attempt.seconds });
    if (attempt.result === 'wrong') {
      problem = m.lock_wrong;
      typed = '';
    }
    return attempt.result === 'opened';
  }
</script>

<Field type="password" label={m.passcode()} bind:value={typed} />
{#if problem}<Notice tone="error">{problem()}</Notice>{/if}
