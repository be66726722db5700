<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import X from '@lucide/svelte/icons/x';
  import { PROBLEM_TEXT } from './problem-text';
  import { saving } from './saving.svelte';

  const dismiss = (): void => void (saving.failed = null);
</script>

{#if saving.failed}
  <Dialog title={m.storage_not_saved()} onclose={dismiss}>
    <p role="alert">{PROBLEM_TEXT[saving.failed.problem]()}</p>
    <Button icon={RotateCw} tone="main" onclick={saving.failed.retry}>{m.try_again()}</Button>
    <Button icon={X} onclick={dismiss}>{m.close()}</Button>
  </Dialog>
{/if}
