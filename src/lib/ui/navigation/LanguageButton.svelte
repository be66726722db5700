<!-- The language switch as one small button, for a screen with no room for all three names. -->
<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages';
  import X from '@lucide/svelte/icons/x';
  import { afterNavigate } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import Button from '../Button.svelte';
  import Dialog from '../Dialog.svelte';
  import LanguageSwitch from './LanguageSwitch.svelte';

  let choosing = $state(false);
  function close(): void {
    choosing = false;
  }
  afterNavigate(close);
</script>

<Button icon={Languages} tone="quiet" round onclick={() => (choosing = true)}>
  {m.language()}
</Button>

{#if choosing}
  <Dialog title={m.language()} onclose={close}>
    <div><LanguageSwitch /></div>
    <Button icon={X} onclick={close}>{m.close()}</Button>
  </Dialog>
{/if}

<style>
  div {
    --text-small: var(--text-large);
  }
</style>
