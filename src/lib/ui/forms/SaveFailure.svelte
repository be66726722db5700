<!-- Tells the user why the last `save()` failed, and offers to try again. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { PROBLEM_TEXT } from '$lib/platform/vault/problem-text';
  import { saving } from '$lib/platform/vault/saving.svelte';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import X from '@lucide/svelte/icons/x';
  import Button from '../Button.svelte';
  import Dialog from '../Dialog.svelte';

  function dismiss(): void {
    saving.failed = null;
  }
</script>

{#if saving.failed}
  <Dialog title={m.storage_not_saved()} onclose={dismiss}>
    <p role="alert">{PROBLEM_TEXT[saving.failed.problem]()}</p>
    <Button icon={RotateCw} tone="main" onclick={saving.failed.retry}>{m.try_again()}</Button>
    <Button icon={X} onclick={dismiss}>{m.close()}</Button>
  </Dialog>
{/if}
