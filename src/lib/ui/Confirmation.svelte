<!-- Shows the question that `confirmFirst()` is asking, if there is one. -->
<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import X from '@lucide/svelte/icons/x';
  import Button from './Button.svelte';
  import { confirmation } from './confirmation.svelte';
  import Dialog from './Dialog.svelte';

  const decline = (): void => confirmation.open?.answer(false);
  afterNavigate(decline);
</script>

{#if confirmation.open}
  {const {
    title,
    consequence,
    action,
    icon,
    tone = 'danger',
    answer,
  } = $derived(confirmation.open)}
  <Dialog {title} onclose={decline}>
    <p>{consequence}</p>
    <Button {icon} {tone} onclick={() => answer(true)}>{action}</Button>
    <Button icon={X} onclick={decline}>{m.cancel()}</Button>
  </Dialog>
{/if}
